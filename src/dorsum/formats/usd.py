"""USD: our head as a UsdSkel character in metres, with its sound in a USDZ package."""

import errno
import shutil
import tempfile
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np

from dorsum.core.errors import missing_extra
from dorsum.core.motion import Motion
from dorsum.formats.head import (
    METRES,
    ROUGHNESS,
    head_pose,
    influences,
    local,
    quaternions,
    rest_offsets,
)
from dorsum.formats.settings import Settings
from dorsum.render import sound
from dorsum.rig import head
from dorsum.rig.mesh import Part
from dorsum.rig.pose import JOINTS, Pose

try:
    from pxr import Gf, Sdf, Tf, Usd, UsdGeom, UsdMedia, UsdShade, UsdSkel, Vt
except ImportError as error:
    raise missing_extra("USD", "usd") from error

_ROOT = "/Dorsum"
_PATHS = ["/".join(JOINTS[: depth + 1]) for depth in range(len(JOINTS))]
_SOUND = "speech.mp3"


def write_binary(motion: Motion, file: BinaryIO, settings: Settings) -> None:
    _write(motion, file, settings, "usdc")


def write_text(motion: Motion, file: BinaryIO, settings: Settings) -> None:
    _write(motion, file, settings, "usda")


def write_package(motion: Motion, file: BinaryIO, settings: Settings) -> None:
    _write(motion, file, settings, "usdz")


def _write(motion: Motion, file: BinaryIO, settings: Settings, kind: str) -> None:
    encoded = sound.start_mp3(motion) if kind == "usdz" and motion.recording else None
    posed = head_pose(motion, settings)
    with tempfile.TemporaryDirectory() as folder:
        made = Path(folder, "speech.usda" if kind == "usda" else "speech.usdc")
        parts = [made]
        stage = _stage(made, motion, posed)
        if encoded:
            parts.append(Path(folder, _SOUND))
            parts[-1].write_bytes(encoded.result())
            UsdMedia.SpatialAudio.Define(stage, f"{_ROOT}/Sound").CreateFilePathAttr(_SOUND)
        try:
            stage.Save()
        except Tf.ErrorException as error:
            raise OSError(errno.EIO, "its temporary file failed, perhaps on a full disk") from error
        del stage  # lets go of the file
        if kind == "usdz":
            made = Path(folder, "speech.usdz")
            with Sdf.ZipFileWriter.CreateNew(str(made)) as package:
                for part in parts:
                    package.AddFile(str(part), part.name)
        with made.open("rb") as written:
            shutil.copyfileobj(written, file)


def _stage(path: Path, motion: Motion, posed: Pose) -> Any:
    stage = Usd.Stage.CreateNew(str(path))
    UsdGeom.SetStageUpAxis(stage, UsdGeom.Tokens.y)
    UsdGeom.SetStageMetersPerUnit(stage, 1)
    stage.SetTimeCodesPerSecond(motion.rate)
    stage.SetFramesPerSecond(motion.rate)
    stage.SetStartTimeCode(0)
    stage.SetEndTimeCode(len(motion) - 1)
    stage.SetDefaultPrim(UsdSkel.Root.Define(stage, _ROOT).GetPrim())

    skeleton = UsdSkel.Skeleton.Define(stage, f"{_ROOT}/Skeleton")
    skeleton.CreateJointsAttr(_PATHS)
    offsets = rest_offsets()
    skeleton.CreateRestTransformsAttr(_shifts(offsets))
    skeleton.CreateBindTransformsAttr(_shifts(offsets.cumsum(0)))
    binding = UsdSkel.BindingAPI.Apply(skeleton.GetPrim())
    binding.CreateAnimationSourceRel().SetTargets([_animation(stage, posed).GetPath()])
    for part in head():
        _mesh(stage, part).CreateSkeletonRel().SetTargets([skeleton.GetPath()])
    return stage


def _shifts(offsets: np.ndarray) -> list[Any]:
    return [Gf.Matrix4d().SetTranslate(offset) for offset in offsets.tolist()]


def _animation(stage: Any, posed: Pose) -> Any:
    animation = UsdSkel.Animation.Define(stage, f"{_ROOT}/Skeleton/Speech")
    animation.CreateJointsAttr(_PATHS)
    animation.CreateBlendShapesAttr([*posed.weights])
    animation.CreateScalesAttr([(1, 1, 1)] * len(JOINTS))
    offsets, turns = zip(*(local(posed, joint) for joint in range(len(JOINTS))), strict=True)
    for attribute, kind, columns in (
        (animation.CreateTranslationsAttr(), Vt.Vec3fArray, offsets),
        (animation.CreateRotationsAttr(), Vt.QuatfArray, [*map(quaternions, turns)]),
        (animation.CreateBlendShapeWeightsAttr(), Vt.FloatArray, [*posed.weights.values()]),
    ):
        layer, path = stage.GetRootLayer(), attribute.GetPath()
        frames = np.stack(columns, axis=1, dtype=np.float32)
        # Slices of one array are several times faster to make than an array for each frame.
        whole, width = kind.FromNumpy(frames.reshape(-1, *frames.shape[2:])), frames.shape[1]
        with Sdf.ChangeBlock():
            for frame in range(len(frames)):
                layer.SetTimeSample(path, frame, whole[frame * width : (frame + 1) * width])
    return animation


def _mesh(stage: Any, part: Part) -> Any:
    """Add a part, and return its binding to the skeleton."""

    def vectors(values: np.ndarray) -> Any:
        return Vt.Vec3fArray.FromNumpy(np.ascontiguousarray(values, np.float32))

    mesh = UsdGeom.Mesh.Define(stage, f"{_ROOT}/{part.name}")
    mesh.CreatePointsAttr(points := vectors(part.vertices[:, ::-1] * METRES))
    mesh.CreateExtentAttr(mesh.ComputeExtent(points))
    mesh.CreateNormalsAttr(vectors(part.normals[:, ::-1]))
    mesh.CreateFaceVertexCountsAttr([3] * len(part.faces))
    mesh.CreateFaceVertexIndicesAttr(part.faces[:, ::-1].ravel().tolist())
    mesh.CreateSubdivisionSchemeAttr(UsdGeom.Tokens.none)
    mesh.CreateDisplayColorPrimvar(UsdGeom.Tokens.vertex).Set(vectors(part.colours.clip(0, 1)))
    UsdShade.MaterialBindingAPI.Apply(mesh.GetPrim()).Bind(_material(stage, part.tissue))

    binding = UsdSkel.BindingAPI.Apply(mesh.GetPrim())
    joints, weights = influences(part)
    binding.CreateJointIndicesPrimvar(False, 4).Set(joints.ravel().tolist())
    binding.CreateJointWeightsPrimvar(False, 4).Set(weights.ravel().tolist())
    binding.CreateGeomBindTransformAttr(Gf.Matrix4d(1))
    for name, (offsets, normals) in part.shapes.items():
        shape = UsdSkel.BlendShape.Define(stage, mesh.GetPath().AppendChild(name))
        moved = np.flatnonzero(np.abs(offsets).max(axis=1) > 1e-4)
        shape.CreatePointIndicesAttr(moved.tolist())
        shape.CreateOffsetsAttr(vectors(offsets[moved, ::-1] * METRES))
        shape.CreateNormalOffsetsAttr(vectors(normals[moved, ::-1]))
        binding.CreateBlendShapeTargetsRel().AddTarget(shape.GetPath())
    if part.shapes:
        binding.CreateBlendShapesAttr([*part.shapes])
    return binding


def _material(stage: Any, tissue: str) -> Any:
    """Return a tissue's material, which takes its colour from the vertices."""
    path, types = f"{_ROOT}/Materials/{tissue}", Sdf.ValueTypeNames
    UsdGeom.Scope.Define(stage, f"{_ROOT}/Materials")
    material = UsdShade.Material.Define(stage, path)
    surface, colour = (
        UsdShade.Shader.Define(stage, f"{path}/{name}") for name in ("Surface", "Colour")
    )
    colour.CreateIdAttr("UsdPrimvarReader_float3")
    colour.CreateInput("varname", types.String).Set("displayColor")
    surface.CreateIdAttr("UsdPreviewSurface")
    surface.CreateInput("roughness", types.Float).Set(ROUGHNESS[tissue])
    surface.CreateInput("diffuseColor", types.Color3f).ConnectToSource(
        colour.CreateOutput("result", types.Float3)
    )
    material.CreateSurfaceOutput().ConnectToSource(surface.CreateOutput("surface", types.Token))
    return material
