"""Plans for animals that come from others: variations of one, and steps between two."""

from dataclasses import replace

from bestiary.body.individual import Individual
from bestiary.model.checks import Checks
from bestiary.model.individuals import relative_of
from bestiary.model.outlines import Outline, lead_species
from bestiary.model.parents import Parent
from bestiary.model.pipeline import Pipeline
from bestiary.model.plan import Plan
from bestiary.model.request import Request, mixed


def plan_variation(pipeline: Pipeline, parent: Parent, amount: float) -> Plan:
    """The parent, moved `amount` of the way to a fresh animal of its species and action."""
    checks = Checks.for_animal(pipeline.config, parent.request)
    plan = Plan(parent.request, parent.coats, checks, parent.frame)
    shape, action = parent.shape, parent.request.action
    if isinstance(shape, Outline):
        return replace(plan, outline=shape, variation=amount)
    return replace(
        plan, individual=lambda draw: relative_of(pipeline, shape, action, amount, draw.sampling, draw.random)
    )


def plan_interpolation(pipeline: Pipeline, first: Parent, second: Parent, share: float) -> Plan:
    """`share` is how much of the second it has."""
    species = mixed([(first.request.species, 1 - share), (second.request.species, share)])
    nearer = second if share > 0.5 else first
    request = Request(species, nearer.request.action)
    plan = Plan(
        request,
        mixed([(first.coats, 1 - share), (second.coats, share)]),
        Checks.for_animal(pipeline.config, request),
        first.frame.towards(second.frame, share),
    )
    if isinstance(first.shape, Individual) and isinstance(second.shape, Individual):
        between = Individual.mean([first.shape, second.shape], [1 - share, share])
        return replace(plan, individual=lambda _: between)
    return replace(plan, outline=_outline_between(pipeline, first, second, share, species))


def _outline_between(
    pipeline: Pipeline, first: Parent, second: Parent, share: float, species: dict[str, float]
) -> Outline:
    """Parents of different species cannot share a head, so the one that leads the blend gives its own."""
    assert isinstance(first.shape, Outline) and isinstance(second.shape, Outline)
    outline = first.shape.lerp(second.shape, share)
    leads = {
        lead_species(pipeline, first.request.species): first.shape.lead,
        lead_species(pipeline, second.request.species): second.shape.lead,
    }
    if len(leads) == 1:
        return outline
    return outline._replace(lead=leads.get(lead_species(pipeline, species), outline.lead))
