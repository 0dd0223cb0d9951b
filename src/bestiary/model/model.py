"""The object that users hold. It checks their options, and hands the work to the modules beside it."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from trimesh import Trimesh

from bestiary.files import PathLike
from bestiary.model.conditioning import image_condition
from bestiary.model.editing import plan_interpolation, plan_variation
from bestiary.model.generation import Generator
from bestiary.model.individuals import require_bodies
from bestiary.model.kinds import kinds_of
from bestiary.model.options import (
    GUIDANCE,
    REDRAWS,
    VARIATION,
    Finish,
    Sampling,
    animal_numbers,
    interpolation_shares,
    seed_or_new,
)
from bestiary.model.parents import Parent, parents_of
from bestiary.model.pipeline import Pipeline
from bestiary.model.plan import Plan, plan_new_animal
from bestiary.model.request import Build, Condition, Request, Species, body_condition, label_conditions
from bestiary.model.text_condition import text_condition
from bestiary.model.wardrobe import Wardrobe
from bestiary.photo.subject import Subject, find_subject
from bestiary.ranges import real_number, whole_number
from bestiary.settings import Sampler
from bestiary.threads import overlapped

if TYPE_CHECKING:
    from bestiary.body.partial_shape import Box
    from bestiary.photo.fit import Fit


class Model(Pipeline):
    """Each method that returns a list has a twin that returns a `Generator`, which makes any one animal by its number.

    They share these keywords:

        faces: The most faces that a mesh may have. It stays closed.
        size: The longest side. By default a typical one in metres, or that of the animal or part given.
        colour: Whether to paint the vertices.
        texture: Pixels along the side of a UV texture, in place of vertex colours. Its seams split vertices.
        guidance: How strongly to follow all the conditions. 1 is as trained.
        temperature: Scales the noise: lower is more typical, higher more varied.
        sampler, steps: The UNet's. By default, those that suit the model.
        redraws: How many times to try again for a broken animal.
    """

    def generate(
        self,
        count: int = 1,
        species: Species = None,
        action: str | None = None,
        seed: int | None = None,
        *,
        age: float | None = None,
        build: Build = None,
        text: str | None = None,
        image: Any = None,
        coat: Any = None,
        weights: Mapping[str, float] | None = None,
        faces: int | None = None,
        size: float | None = None,
        colour: bool = True,
        texture: int | None = None,
        guidance: float = GUIDANCE,
        temperature: float | None = None,
        sampler: Sampler | None = None,
        steps: int | None = None,
        redraws: int = REDRAWS,
    ) -> list[Trimesh]:
        """Closed meshes in metres, +Y up, facing +Z and standing on y = 0.

        Args:
            species: The name of a species or a kind, or a blend such as `{"horse": 0.7, "giraffe": 0.3}`.
            age: From 0, newborn, to 1, adult.
            build: Factors for "legs", "neck", "head", "trunk", "girth" and "tail", such as `{"legs": 1.2}`.
            text: A description.
            image: A photo or a drawing, as a path, bytes, an array or a PIL image.
            coat: Words such as "bay with white socks" or "zebra", or a photo of an animal.
            weights: From 0 to 10, for any of "species", "action", "text" and "image".
        """
        generator = self.generator(
            species,
            action,
            seed,
            age=age,
            build=build,
            text=text,
            image=image,
            coat=coat,
            weights=weights,
            faces=faces,
            size=size,
            colour=colour,
            texture=texture,
            guidance=guidance,
            temperature=temperature,
            sampler=sampler,
            steps=steps,
            redraws=redraws,
        )
        return list(overlapped(generator, animal_numbers(count)))

    def generator(
        self,
        species: Species = None,
        action: str | None = None,
        seed: int | None = None,
        *,
        age: float | None = None,
        build: Build = None,
        text: str | None = None,
        image: Any = None,
        coat: Any = None,
        weights: Mapping[str, float] | None = None,
        faces: int | None = None,
        size: float | None = None,
        colour: bool = True,
        texture: int | None = None,
        guidance: float = GUIDANCE,
        temperature: float | None = None,
        sampler: Sampler | None = None,
        steps: int | None = None,
        redraws: int = REDRAWS,
    ) -> Generator:
        """The twin of `generate`."""
        sampling = Sampling(guidance, temperature, sampler, steps, redraws)
        finish = Finish(faces, size, colour, texture)
        seed = seed_or_new(seed)
        image = self._subject(image)
        request = self._request(species, action, text, image, weights, part=None, body=body_condition(age, build))
        require_bodies(self, request)
        wardrobe = Wardrobe.of(self, request, coat, text, image) if colour else Wardrobe()
        return Generator(
            self, request, seed, sampling, finish, lambda n: plan_new_animal(self, request, seed, n), wardrobe
        )

    def complete(
        self,
        partial: Any,
        count: int = 1,
        seed: int | None = None,
        up: str | None = None,
        forward: str | None = None,
        *,
        redo: str | None = None,
        keep: "Box | None" = None,
        as_is: bool = False,
        remesh: bool = False,
        species: Species = None,
        action: str | None = None,
        text: str | None = None,
        image: Any = None,
        coat: Any = None,
        weights: Mapping[str, float] | None = None,
        faces: int | None = None,
        size: float | None = None,
        colour: bool = True,
        texture: int | None = None,
        guidance: float = GUIDANCE,
        temperature: float | None = None,
        sampler: Sampler | None = None,
        steps: int | None = None,
        redraws: int = REDRAWS,
    ) -> list[Trimesh]:
        """Whole animals around a part, in its own frame and units. The conditions are those of `generate`.

        Args:
            partial: A mesh or a point cloud, or its file.
            up, forward: Its axes, such as "+y" and "-z". Found if not given.
            redo: Of a whole animal, the part to make again: "head", "front", "hind", "legs", "tail", or one leg,
                such as "front-left-leg".
            keep: Of a whole animal, the box to keep, as x0, y0, z0, x1, y1, z1 in its own coordinates.
            as_is: Use all of it, floor and stray points too, and do not ask whether it is an animal's.
            remesh: Give one closed surface, painted afresh, in place of its own triangles with a graft.
        """
        generator = self.completer(
            partial,
            seed,
            up,
            forward,
            redo=redo,
            keep=keep,
            as_is=as_is,
            remesh=remesh,
            species=species,
            action=action,
            text=text,
            image=image,
            coat=coat,
            weights=weights,
            faces=faces,
            size=size,
            colour=colour,
            texture=texture,
            guidance=guidance,
            temperature=temperature,
            sampler=sampler,
            steps=steps,
            redraws=redraws,
        )
        return [generator(number) for number in animal_numbers(count)]

    def completer(
        self,
        partial: Any,
        seed: int | None = None,
        up: str | None = None,
        forward: str | None = None,
        *,
        redo: str | None = None,
        keep: "Box | None" = None,
        as_is: bool = False,
        remesh: bool = False,
        species: Species = None,
        action: str | None = None,
        text: str | None = None,
        image: Any = None,
        coat: Any = None,
        weights: Mapping[str, float] | None = None,
        faces: int | None = None,
        size: float | None = None,
        colour: bool = True,
        texture: int | None = None,
        guidance: float = GUIDANCE,
        temperature: float | None = None,
        sampler: Sampler | None = None,
        steps: int | None = None,
        redraws: int = REDRAWS,
    ) -> Generator:
        """The twin of `complete`."""
        # Imported here, as in `reconstruct`, so that generating never waits for Numba.
        from bestiary.model.completion import completion_of
        from bestiary.model.repairing import Completer

        sampling = Sampling(guidance, temperature, sampler, steps, redraws)
        finish = Finish(faces, size, colour, texture)
        seed = seed_or_new(seed)

        image = self._subject(image)

        def request_with(part: Condition | None) -> Request:
            return self._request(species, action, text, image, weights, part)

        completion = completion_of(
            self, partial, request_with, up=up, forward=forward, redo=redo, keep=keep, as_is=as_is
        )
        method = completion.method
        wardrobe = Wardrobe.of(self, method.request, coat, text, image) if colour else Wardrobe()
        return Completer(
            self,
            method.request,
            seed,
            sampling,
            finish,
            lambda n: method.plan(seed, n),
            wardrobe,
            completion=completion,
            remesh=remesh,
        )

    def vary(
        self,
        animal: Trimesh | PathLike,
        count: int = 1,
        seed: int | None = None,
        amount: float = VARIATION,
        *,
        faces: int | None = None,
        size: float | None = None,
        colour: bool = True,
        texture: int | None = None,
        guidance: float = GUIDANCE,
        temperature: float | None = None,
        sampler: Sampler | None = None,
        steps: int | None = None,
        redraws: int = REDRAWS,
    ) -> list[Trimesh]:
        """More like a four-legged mesh or its file, of its size and in its frame.

        An amount of 0 is that animal, and 1 is any of its kind.
        """
        generator = self.varier(
            animal,
            seed,
            amount,
            faces=faces,
            size=size,
            colour=colour,
            texture=texture,
            guidance=guidance,
            temperature=temperature,
            sampler=sampler,
            steps=steps,
            redraws=redraws,
        )
        return [generator(number) for number in animal_numbers(count)]

    def varier(
        self,
        animal: Trimesh | PathLike,
        seed: int | None = None,
        amount: float = VARIATION,
        *,
        faces: int | None = None,
        size: float | None = None,
        colour: bool = True,
        texture: int | None = None,
        guidance: float = GUIDANCE,
        temperature: float | None = None,
        sampler: Sampler | None = None,
        steps: int | None = None,
        redraws: int = REDRAWS,
    ) -> Generator:
        """The twin of `vary`."""
        sampling = Sampling(guidance, temperature, sampler, steps, redraws)
        finish = Finish(faces, size, colour, texture)
        amount = real_number("amount", amount, 0, 1)
        parent = Parent.of(self, animal)
        plan = plan_variation(self, parent, amount)
        return Generator(
            self, plan.request, seed_or_new(seed), sampling, finish, lambda _: plan, Wardrobe.like(parent.drawn)
        )

    def interpolate(
        self,
        first: Trimesh | PathLike,
        second: Trimesh | PathLike,
        count: int = 5,
        shares: Iterable[float] | None = None,
        *,
        faces: int | None = None,
        size: float | None = None,
        colour: bool = True,
        texture: int | None = None,
        guidance: float = GUIDANCE,
        temperature: float | None = None,
        sampler: Sampler | None = None,
        steps: int | None = None,
        redraws: int = REDRAWS,
    ) -> list[Trimesh]:
        """Animals from one mesh to another: `count` even steps, or one for each share of the second."""
        shares = interpolation_shares(count, shares)
        generator = self.interpolator(
            first,
            second,
            shares=shares,
            faces=faces,
            size=size,
            colour=colour,
            texture=texture,
            guidance=guidance,
            temperature=temperature,
            sampler=sampler,
            steps=steps,
            redraws=redraws,
        )
        return [generator(number) for number in range(len(shares))]

    def interpolator(
        self,
        first: Trimesh | PathLike,
        second: Trimesh | PathLike,
        count: int = 5,
        shares: Iterable[float] | None = None,
        *,
        faces: int | None = None,
        size: float | None = None,
        colour: bool = True,
        texture: int | None = None,
        guidance: float = GUIDANCE,
        temperature: float | None = None,
        sampler: Sampler | None = None,
        steps: int | None = None,
        redraws: int = REDRAWS,
    ) -> Generator:
        """The twin of `interpolate`."""
        sampling = Sampling(guidance, temperature, sampler, steps, redraws)
        finish = Finish(faces, size, colour, texture)
        share_of = interpolation_shares(count, shares)
        start, end = parents_of(self, first, second)

        def plan(number: int) -> Plan:
            share = share_of[whole_number("step's number", number, 0, len(share_of) - 1)]
            return plan_interpolation(self, start, end, share)

        wardrobe = Wardrobe.between(start.drawn, end.drawn, share_of)
        return Generator(self, start.request, 0, sampling, finish, plan, wardrobe)

    def fit(
        self,
        photo: Any,
        species: str | None = None,
        box: Sequence[float] | None = None,
        mask: Any = None,
        *,
        faces: int | None = None,
        size: float | None = None,
        texture: int | None = None,
    ) -> "Fit":
        """The very animal of a photo: its mesh in that pose and coat, the camera, keypoints, and a rig.

        Args:
            photo: A path, bytes, an array or a PIL image.
            species: What it is. Found if not given.
            box: Where it is, as left, top, right and bottom in pixels. Found if not given.
            mask: A picture of where it is. Made if not given.
            texture: The side of a texture in pixels, in place of vertex colours.
        """
        from bestiary.model.photos import fit_photo

        return fit_photo(self, photo, species, box, mask, Finish(faces, size, texture=texture))

    def reconstruct(
        self,
        mesh: Any,
        up: str | None = None,
        forward: str | None = None,
        *,
        faces: int | None = None,
        as_is: bool = False,
    ) -> Trimesh:
        """A mesh, or a mesh file, through the autoencoder and back into its own frame and units.

        A floor, a plinth and stray pieces are left out first, unless it is to be taken `as_is`.
        """
        from bestiary.model.reconstruction import reconstructed

        return reconstructed(self, mesh, up, forward, Finish(faces).faces, as_is)

    def _subject(self, image: Any) -> Subject | None:
        """Found once, for both the shape and the coat."""
        return None if image is None else find_subject(image, self.hardware, self.config.grid.animals)

    def _request(
        self,
        species: Species,
        action: str | None,
        text: str | None,
        image: Any,
        weights: Mapping[str, float] | None,
        part: Condition | None,
        body: Condition | None = None,
    ) -> Request:
        conditions = label_conditions(self.config, species, action)
        if body and (body.build or body.age is not None):
            conditions["body"] = body
        if part is not None:
            conditions["partial"] = part
        if text is not None:
            text_alone = not conditions["species"].species and part is None and image is None
            conditions["text"] = text_condition(self, text, needs_species=text_alone)
        if image is not None:
            conditions["image"] = image_condition(self, image)
        return Request.of(conditions, weights or {}, kinds_of(self.config))
