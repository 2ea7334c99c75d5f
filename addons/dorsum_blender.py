"""Dorsum for Blender: choose a character and a sound, and press Animate.

The character is handed to the `dorsum` command, which does all the matching and sends back curves.
"""

import json
import math
import shutil
import subprocess
import tempfile
from pathlib import Path

import bpy
from bpy.props import FloatProperty, PointerProperty, StringProperty
from mathutils import Quaternion, Vector

bl_info = {
    "name": "Dorsum",
    "description": "Animate a character's lips, jaw and tongue from speech",
    "location": "3D Viewport > Sidebar > Dorsum",
    "category": "Animation",
    "blender": (4, 4, 0),
}


class DorsumPreferences(bpy.types.AddonPreferences):
    bl_idname = __name__
    command: StringProperty(name="The dorsum command", subtype="FILE_PATH")

    def draw(self, context):
        self.layout.prop(self, "command")


class DorsumSettings(bpy.types.PropertyGroup):
    character: PointerProperty(name="Character", type=bpy.types.Object)
    sound: StringProperty(name="Sound", subtype="FILE_PATH")
    text: StringProperty(name="Words", description="Optional: what is said")
    mapping: StringProperty(
        name="Mapping", subtype="FILE_PATH", description="Optional: for a rig with its own names"
    )
    intensity: FloatProperty(name="Intensity", default=1, min=0.25, max=2)


class DORSUM_OT_animate(bpy.types.Operator):  # noqa: N801
    """Key the character's mouth from the current frame on, and add the sound"""

    bl_idname = "dorsum.animate"
    bl_label = "Animate"
    bl_options = {"REGISTER", "UNDO"}  # noqa: RUF012

    @classmethod
    def poll(cls, context):
        return (
            context.mode == "OBJECT"
            and context.scene.dorsum.character
            and context.scene.dorsum.sound
        )

    def execute(self, context):
        scene, character = context.scene, context.scene.dorsum.character
        root = character.find_armature() or character
        parts = [root, *root.children_recursive]
        sound = bpy.path.abspath(scene.dorsum.sound)
        try:
            said, curves = ask_dorsum(context, parts, sound)
        except (OSError, RuntimeError) as error:
            self.report({"ERROR"}, str(error))
            return {"CANCELLED"}
        columns = dict(zip(curves["names"], zip(*curves["frames"], strict=True), strict=True))
        for part in parts:
            key_shapes(part, columns, scene.frame_current)
            key_bones(
                part, {name: columns[name] for name in curves.get("bones", ())}, scene.frame_current
            )
        strips = (scene.sequence_editor or scene.sequence_editor_create()).strips
        channel = 1 + max((strip.channel for strip in strips), default=0)
        strips.new_sound(Path(sound).name, sound, min(channel, 128), scene.frame_current)
        scene.frame_end = max(scene.frame_end, scene.frame_current + len(curves["frames"]) - 1)
        self.report({"INFO"}, said.splitlines()[0])
        return {"FINISHED"}


class DORSUM_PT_panel(bpy.types.Panel):  # noqa: N801
    bl_label = bl_category = "Dorsum"
    bl_space_type, bl_region_type = "VIEW_3D", "UI"

    def draw(self, context):
        for name in ("character", "sound", "text", "mapping", "intensity"):
            self.layout.prop(context.scene.dorsum, name)
        self.layout.operator(DORSUM_OT_animate.bl_idname, icon="PLAY_SOUND")


def ask_dorsum(context, parts, sound):
    """Return what the command said, and its curves in the character's own names."""
    settings, render = context.scene.dorsum, context.scene.render
    addon = context.preferences.addons.get(__name__)
    command = (addon and bpy.path.abspath(addon.preferences.command)) or shutil.which("dorsum")
    if not command:
        raise RuntimeError("Install Dorsum, and name its command in this add-on's preferences")
    with tempfile.TemporaryDirectory() as folder:
        avatar, output = Path(folder, "character.glb"), Path(folder, "curves.json")
        export(context, parts, avatar)
        options = {
            "output": output,
            "avatar": avatar,
            "fps": render.fps / render.fps_base,
            "intensity": settings.intensity,
            "text": settings.text,
            "mapping": settings.mapping and bpy.path.abspath(settings.mapping),
        }
        arguments = [f"--{name}={value}" for name, value in options.items() if value]
        done = subprocess.run(
            [command, "animate", *arguments, "--", sound],
            capture_output=True,
            text=True,
            errors="replace",
        )
        if done.returncode:
            raise RuntimeError(done.stderr.strip())
        return done.stdout, json.loads(output.read_bytes())


def export(context, parts, path):
    """Write the parts as GLB, leaving the selection as it was."""
    objects = list(context.view_layer.objects)
    selected = [candidate.select_get() for candidate in objects]
    try:
        for candidate in objects:
            candidate.select_set(candidate in parts)
        bpy.ops.export_scene.gltf(
            filepath=str(path), use_selection=True, export_animations=False, export_materials="NONE"
        )
    finally:
        for candidate, was in zip(objects, selected, strict=True):
            candidate.select_set(was)


def key_shapes(part, columns, first):
    shapes = getattr(part.data, "shape_keys", None)
    for block in shapes.key_blocks[1:] if shapes else ():
        if block.name in columns:
            key(block, "value", -1, first, columns[block.name])


def key_bones(part, columns, first):
    for bone in part.pose.bones if part.pose else ():
        for kind in ("rotate", "translate"):
            moves = [columns.get(f"{bone.name}.{kind}_{axis}") for axis in "xyz"]
            if length := max(len(move or ()) for move in moves):
                vectors = map(Vector, zip(*(move or [0] * length for move in moves), strict=True))
                path, values = (
                    ("location", [*vectors]) if kind == "translate" else turns(bone, vectors)
                )
                for index, curve in enumerate(zip(*values, strict=True)):
                    key(bone, path, index, first, curve)


def turns(bone, degrees):
    """Return the property that turns a bone, and its values for some rotation vectors."""
    quaternions = [Quaternion(vector * math.radians(1)) for vector in degrees]
    if bone.rotation_mode == "QUATERNION":
        return "rotation_quaternion", quaternions
    if bone.rotation_mode == "AXIS_ANGLE":
        return "rotation_axis_angle", [(turn.angle, *turn.axis) for turn in quaternions]
    return "rotation_euler", [turn.to_euler(bone.rotation_mode) for turn in quaternions]


def key(owner, path, index, first, values):
    """Replace the keys of one property from frame `first` on, for as long as `values` last."""
    owner.keyframe_insert(path, index=index, frame=first)
    whole = owner.id_data
    curve = whole.animation_data.action.fcurve_ensure_for_datablock(
        whole, owner.path_from_id(path), index=max(index, 0)
    )
    points = curve.keyframe_points
    for position in reversed(range(len(points))):
        if first <= points[position].co.x < first + len(values):
            points.remove(points[position], fast=True)
    kept = len(points)
    points.add(len(values))
    for offset, (point, value) in enumerate(zip(points[kept:], values, strict=True)):
        point.co, point.interpolation = (first + offset, value), "LINEAR"
    curve.update()


CLASSES = DorsumPreferences, DorsumSettings, DORSUM_OT_animate, DORSUM_PT_panel


def register():
    for kind in CLASSES:
        bpy.utils.register_class(kind)
    bpy.types.Scene.dorsum = PointerProperty(type=DorsumSettings)


def unregister():
    del bpy.types.Scene.dorsum
    for kind in reversed(CLASSES):
        bpy.utils.unregister_class(kind)
