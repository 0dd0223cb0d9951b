"""Play a motion from the library on another body."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from bestiary.mesh.vectors import unit
from bestiary.rigging.clips import GAITS, LOOPS, Clip
from bestiary.rigging.gaits import Footfalls
from bestiary.rigging.motions import DonorMotion, build_of, nearest_motion
from bestiary.rigging.planting import Footing, envelope, off_the_ground, planted, with_girdles_raised
from bestiary.rigging.puppet import Puppet
from bestiary.rigging.rotations import LEFT, from_vectors, to_vectors, turned
from bestiary.rigging.skeleton import JOINTS, LEGS, NECK, SPINE, TAIL, TRUNK, Pose, Skeleton

# How much of the artist's own swing of the leg a gait keeps, at its height.
FLOURISH = {"walk": 0.6, "trot": 0.8, "run": 1.0}
# Radians of pitch for a leg length of stride, of a shoulder blade and of a haunch.
GIRDLE_SWING = (-0.9, -0.25)
# In leg lengths: the height of a belly under which that swing has all the room that it needs.
ROOMY_BELLY = 0.55
# A foot that is lifted less than this share of the animal's length seems to drag.
LEAST_LIFT = 0.03
# As a share of the belly's height: the highest lift that does not fold a leg into it.
HIGHEST_LIFT = 0.28
# In leg lengths: a tail that is longer than this is steadied in a gait.
LONG_TAIL = 2
# In leg lengths: how far before or behind its socket a stride is centred at most.
OFF_CENTRE = 0.12
# In leg lengths: the heights between which an artist's foot goes from planted to free.
AIRBORNE = (0.04, 0.2)
# In leg lengths: how far a lunge or a leap may take the body, to the side, up and forward.
LUNGE = np.array([0.15, 0.5, 0.2])
# In leg lengths: the height of a belly from which the legs must fold all the way to lie down.
HIGH_BELLY = 0.27
# How much of a horse's heave of the neck and tail other animals keep as they lie down.
HEAVE = 0.35
# How much of an artist's bend of the neck is tried for grazing.
NECK_BENDS = np.linspace(0.2, 1.4, 13)
# In leg lengths: how high a grazing mouth is, and how far the chest may bow to get it there.
GRASS = 0.04
BOW = 0.12
# How much of that bend an animal needs that feeds with its trunk.
WITH_TRUNK = 0.2


@dataclass(frozen=True)
class Retargeter:
    puppet: Puppet
    stance: Pose
    species: str = ""
    """Where it is known, its own artists' clips are preferred."""

    def clip(self, name: str) -> Clip:
        motion, speed = nearest_motion(name, self._build, self.species), 0.0
        if name in GAITS:
            footfalls = Footfalls.of(motion)
            poses = self._with_steady_tail(self._stepping(motion, footfalls))
            speed = footfalls.speed * self.puppet.leg_length / motion.seconds
        elif name == "lie_down":
            poses = self._lying_down(motion)
        elif name == "death":
            poses = self._played(motion)
            poses = poses.raised(-self.puppet.clearance(poses, self._body))
        else:
            poses = self._on_the_spot(self._to_the_grass(motion) if name == "graze" else motion)
        for joint in (NECK[0], TAIL[0]):
            poses = off_the_ground(self.puppet, poses, joint, name in LOOPS)
        if name in LOOPS:
            poses = poses[np.arange(len(poses.shift) + 1) % len(poses.shift)]
        return Clip(name, motion.seconds, poses, name in LOOPS, speed, motion.donor)

    @cached_property
    def _build(self) -> np.ndarray:
        return build_of(self.puppet)

    @cached_property
    def _standing(self) -> Skeleton:
        return self.puppet.skeleton.posed(self.stance)

    @cached_property
    def _paws(self) -> list[int]:
        return [self._standing[leg[-1]] for leg in LEGS]

    @cached_property
    def _body(self) -> list[int]:
        """What the animal can rest on. Its head and tail are lifted out of the way."""
        return self._standing.rows(SPINE + sum(LEGS, ()))

    @cached_property
    def _belly(self) -> float:
        """Its height, in leg lengths."""
        clearance = self.puppet.clearance(self.stance, self._standing.rows(SPINE[1:-1]))
        return float(np.clip(clearance / self.puppet.leg_length, 0, 1))

    def _played(self, motion: DonorMotion) -> Pose:
        """The artist's angles as they are, wherever that puts the feet."""
        bends = motion.bends[:, _rows(self._standing.names)]
        # A long tail would whip about.
        bends[:, self._standing.rows(TAIL)] *= min(self.puppet.leg_length / self._standing.length(TAIL), 1)
        return self._standing.bent(from_vectors(bends), motion.shifts * self.puppet.leg_length).after(self.stance)

    def _stepping(self, motion: DonorMotion, footfalls: Footfalls) -> Pose:
        leg, times = self.puppet.leg_length, np.arange(len(motion.bends)) / len(motion.bends)
        arcs = np.sin(np.pi * footfalls.swung(times))
        sockets = self._standing.joints[[self._standing[names[1]] for names in LEGS], 2]
        targets = np.tile(self._standing.joints[self._paws], (len(times), 1, 1))
        targets[..., 2] = targets[..., 2].clip(sockets - OFF_CENTRE * leg, sockets + OFF_CENTRE * leg)
        ahead = footfalls.ahead(times)
        targets[..., 2] += ahead * leg
        soles = self._lift(footfalls) * arcs**0.7
        targets[..., 1] += soles
        footing = Footing(targets, soles, loads=(arcs == 0).astype(float))
        bends = motion.bends.copy()
        for number, names in enumerate(LEGS):
            girdle, *free = _rows(names)
            # A leg that bears weight is as straight as it stands, and its shoulder blade or haunch swings with it.
            bends[:, free] *= np.sqrt(arcs[:, number, None, None])
            bends[:, girdle] = np.outer(ahead[:, number], LEFT) * GIRDLE_SWING[number // 2]
        played = self._played(replace(motion, bends=bends))
        flourish = FLOURISH[motion.clip] * min(self._belly / ROOMY_BELLY, 1) ** 2
        return self._footed(played, footing, freedom=flourish * arcs**1.5, loops=True)

    def _lift(self, footfalls: Footfalls) -> float:
        leg = self.puppet.leg_length
        wanted = min(footfalls.lift, HIGHEST_LIFT * self._belly) * leg
        return min(max(wanted, LEAST_LIFT * self.puppet.length), 0.3 * leg)

    def _with_steady_tail(self, poses: Pose) -> Pose:
        """A very long one would swing far with each small turn of the pelvis, so it follows only a part of that."""
        followed = (LONG_TAIL * self.puppet.leg_length / self._standing.length(TAIL)) ** 2
        if followed >= 1:
            return poses
        pelvis = self._standing["pelvis"]
        turns = to_vectors(poses.rotations[:, pelvis] @ self.stance.rotations[pelvis].mT)
        return poses.turning(self._standing.rows(TAIL), from_vectors((followed - 1) * turns))

    def _on_the_spot(self, motion: DonorMotion) -> Pose:
        heights = motion.feet[..., 0]
        freedom = np.zeros_like(heights) if motion.clip in LOOPS else np.interp(heights, AIRBORNE, (0, 1))
        targets = np.tile(self._standing.joints[self._paws], (len(heights), 1, 1))
        played = self._played(motion)
        shift = LUNGE * np.tanh(motion.shifts / LUNGE) * self.puppet.leg_length + self.stance.shift
        if motion.clip in LOOPS:
            # Feet that the artist moved stay where they stand, so the body keeps over them.
            sockets = self._standing.rows(tuple(names[1] for names in LEGS))
            strayed = self.puppet.skeleton.joints_in(played) - self._standing.joints
            shift[:, 2] -= strayed[:, sockets, 2].mean()
        footing = Footing(targets, np.zeros_like(heights), (1 - 4 * freedom).clip(0))
        poses = self._footed(replace(played, shift=shift), footing, freedom, motion.clip in LOOPS)
        return self._out_of_the_ground(poses, motion.clip in LOOPS)

    def _footed(self, played: Pose, footing: Footing, freedom: np.ndarray, loops: bool) -> Pose:
        """Each foot is where the footing has it and flat, or as far as it is free, where the artist has it."""
        flat = self.stance.rotations[self._paws]
        free = self.puppet.skeleton.joints_in(played)[:, self._paws]
        targets = footing.targets + freedom[..., None] * (free - footing.targets)
        curls = to_vectors(played.rotations[:, self._paws] @ flat.mT)
        played.rotations[:, self._paws] = from_vectors(freedom[..., None] * curls) @ flat
        return planted(self.puppet, played, replace(footing, targets=targets), loops)

    def _out_of_the_ground(self, poses: Pose, loops: bool) -> Pose:
        return poses.raised(envelope(-self.puppet.clearance(poses, self._body).clip(max=0), loops))

    def _lying_down(self, motion: DonorMotion) -> Pose:
        """Each end of the body sinks as its legs fold, and the feet slide along the ground."""
        skeleton = self.puppet.skeleton
        bends = motion.bends * np.clip(self._belly / HIGH_BELLY, 0.2, 1)
        bends[:, _rows(NECK + TAIL)] *= HEAVE
        poses = self._played(replace(motion, bends=bends))
        ends = skeleton.rows(SPINE[3:] + LEGS[0] + LEGS[1]), skeleton.rows(SPINE[:3] + LEGS[2] + LEGS[3])
        for _ in range(2):
            front, hind = (self.puppet.clearance(poses, bones) for bones in ends)
            poses = with_girdles_raised(skeleton, poses, -front, -hind)
        targets = skeleton.joints_in(poses)[:, self._paws]
        targets[..., 1] = self._standing.joints[self._paws, 1]
        poses.rotations[:, self._paws] = self.stance.rotations[self._paws]
        flat = np.zeros(targets.shape[:2])
        poses = planted(self.puppet, poses, Footing(targets, soles=flat, loads=flat + 1), loops=False)
        return self._out_of_the_ground(poses, loops=False)

    def _to_the_grass(self, motion: DonorMotion) -> DonorMotion:
        """With the neck bent just enough for the mouth to reach the ground, or to come nearest."""
        if TRUNK[0] in self._standing.names:
            return replace(motion, bends=WITH_TRUNK * motion.bends, shifts=WITH_TRUNK * motion.shifts)
        neck = _rows(NECK)
        deepest = motion.bends[:, neck[:-1], 0].sum(axis=1).argmax()
        trials = np.repeat(motion.bends[None, deepest], len(NECK_BENDS), axis=0)
        trials[:, neck] *= NECK_BENDS[:, None, None]
        poses = self._played(replace(motion, bends=trials, shifts=motion.shifts[[deepest] * len(trials)]))
        heights = self.puppet.clearance(poses, self._standing.with_descendants("head")) / self.puppet.leg_length
        bends = motion.bends.copy()
        head = self._standing["head"]
        muzzles = turned(poses.rotations[:, head], unit(np.diff(self.puppet.skeleton.line(NECK[-1:]), axis=0)))
        # A little more height is worth a much straighter neck, and a muzzle that is not tucked under it.
        awkwardness = 0.15 * NECK_BENDS + 1.5 * (0.3 - muzzles[:, 2]).clip(0)
        best = np.argmin(np.abs(heights - GRASS) + awkwardness)
        bends[:, neck] *= NECK_BENDS[best]
        # What the neck lacks, the forelegs make up by crouching.
        bowed = motion.bends[:, neck[:-1], 0].sum(axis=1).clip(0)
        crouch = np.clip((heights[best] - GRASS) / 2, 0, BOW) * self.puppet.leg_length
        bends[:, JOINTS.index("pelvis"), 0] += bowed / bowed.max() * crouch / self._standing.length(SPINE)
        return replace(motion, bends=bends)


def _rows(joints: tuple[str, ...]) -> list[int]:
    """In a motion, which has every joint that a skeleton may have."""
    return [JOINTS.index(name) for name in joints]
