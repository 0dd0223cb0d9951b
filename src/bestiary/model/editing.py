"""Plans for animals that come from others that the model made: variations of one, and steps between two."""

from bestiary.model.checks import Checks
from bestiary.model.outlines import Outline, lead_species
from bestiary.model.pipeline import Pipeline
from bestiary.model.plan import Plan
from bestiary.model.provenance import Parent
from bestiary.model.request import Request, mixed


def plan_variation(pipeline: Pipeline, parent: Parent, amount: float) -> Plan:
    """The parent, moved `amount` of the way to a fresh animal of its species and action."""
    checks = Checks.for_animal(pipeline.config, parent.request)
    return Plan(parent.request, parent.coats, checks, parent.frame, parent.outline, variation=amount)


def plan_interpolation(pipeline: Pipeline, first: Parent, second: Parent, share: float) -> Plan:
    """`share` is how much of the second it has."""
    species = mixed([(first.request.species, 1 - share), (second.request.species, share)])
    nearer = second if share > 0.5 else first
    request = Request(species, nearer.request.action)
    return Plan(
        request,
        mixed([(first.coats, 1 - share), (second.coats, share)]),
        Checks.for_animal(pipeline.config, request),
        first.frame.towards(second.frame, share),
        _outline_between(pipeline, first, second, share, species),
    )


def _outline_between(
    pipeline: Pipeline, first: Parent, second: Parent, share: float, species: dict[str, float]
) -> Outline:
    """Parents of different species cannot share a head, so the one that leads the blend gives its own."""
    outline = first.outline.lerp(second.outline, share)
    leads = {lead_species(pipeline, parent.request.species): parent.outline.lead for parent in (first, second)}
    if len(leads) == 1:
        return outline
    return outline._replace(lead=leads.get(lead_species(pipeline, species), outline.lead))
