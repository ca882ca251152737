"""The forms that are baked. Each is one module with a `form()` function."""

from assets.generator.units.forms import bike, racer, tank, truck

FORMS = {"racer": racer.form, "truck": truck.form, "tank": tank.form, "bike": bike.form}
