import pytest

from game.learn.drills import TOPICS
from game.model.battle import Book, Options
from game.printing.jobs import print_pdf
from game.printing.requests import WorksheetRequest
from game.printing.style import PrintStyle
from game.printing.worksheets import drills_of
from tests.printing.pages import pages_of, text_of


def test_the_same_seed_gives_the_same_file():
    first, again, other = (
        print_pdf(WorksheetRequest(Options(), seed), PrintStyle()).pdf for seed in (5, 5, 6)
    )
    assert first == again != other


@pytest.mark.parametrize("topic", [None, "terrain", "wounds"])
def test_the_questions_are_on_one_page_and_the_working_only_on_another(topic):
    request = WorksheetRequest(Options(), 11, topic)
    sheet, key = map(text_of, pages_of(request))
    for drill in drills_of(request):
        assert all(words in sheet for words in (drill.question, *drill.facts, *drill.choices))
        assert f"Answer: {drill.answer_text}" in key
        assert all(step.text in key and step.text not in sheet for step in drill.working)


@pytest.mark.parametrize("book", Book)
def test_a_mixture_is_six_topics_of_its_rulebook(book):
    for seed in range(4):
        topics = {drill.topic for drill in drills_of(WorksheetRequest(Options(book), seed))}
        assert len(topics) == 6
        assert {TOPICS[topic].book for topic in topics} <= {None, book}


def test_consecutive_sheets_on_a_topic_share_no_drill():
    seeds = [drill.seed for seed in (1, 2) for drill in drills_of(WorksheetRequest(Options(), seed, "range"))]
    assert len(set(seeds)) == 12
