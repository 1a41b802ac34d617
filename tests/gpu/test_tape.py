from contextlib import closing
from ctypes import addressof, c_int

from vrgame.gpu import device
from vrgame.gpu.tape import Live, Tape, send
from vrgame.gpu.textures import GL, Format, Texture


def scissor_box():
    box = (c_int * 4)()
    send("glGetIntegerv", GL.GL_SCISSOR_BOX, addressof(box))
    return list(box)


def test_a_tape_reads_its_live_numbers_afresh_each_time(gl):
    tape, side = Tape(), Live(3)
    with tape.recording():
        send("glScissor", -1, 2, side, side.times(10, 5))
    assert scissor_box() == [-1, 2, 3, 35]
    side.value = 7
    tape.play()
    assert scissor_box() == [-1, 2, 7, 75]


def test_a_shut_gate_leaves_a_call_out_though_it_is_counted(gl):
    tape, gate = Tape(), Live(0)
    with tape.recording():
        send("glScissor", 0, 0, 1, 1)
        send("glScissor", 0, 0, 2, 2, gate=gate)
    for gate.value, side in ((0, 1), (5, 2), (0, 1)):
        with device.counted_calls() as calls:
            tape.play()
        assert scissor_box()[2] == side and calls == {"glScissor": 2}


def test_the_last_of_many_arguments_arrives(gl):
    """Some platforms pass those after the fourth or the sixth on the stack."""
    with closing(Texture(Format.RGBA16F, 2, 2)) as texture:
        tape, found = Tape(), c_int()
        with tape.recording():
            send("glBindImageTexture", 0, texture.name, 0, 0, 0, GL.GL_WRITE_ONLY, GL.GL_RGBA16F)
        send("glBindImageTexture", 0, 0, 0, 0, 0, GL.GL_READ_ONLY, GL.GL_R8)
        tape.play()
        send("glGetIntegeri_v", GL.GL_IMAGE_BINDING_FORMAT, 0, addressof(found))
    assert found.value == GL.GL_RGBA16F
