"""The looks that are baked. Each is one module with a `form()` function."""

from assets.generator.units.forms import (
    ambulance,
    beast,
    bike,
    car,
    crate,
    human,
    jet,
    racer,
    radar,
    tank,
    truck,
    turret,
)

_MODULES = (racer, truck, tank, bike, jet, ambulance, radar, crate, human, beast, turret, car)

FORMS = {module.__name__.rpartition(".")[2]: module.form for module in _MODULES}
