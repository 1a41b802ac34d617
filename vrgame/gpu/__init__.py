"""The one package that talks to OpenGL: contexts, buffers, textures, programs and targets."""

import OpenGL

# Asking for errors after every call more than doubles its cost; a debug context reports them
# instead. PyOpenGL reads these once, when `OpenGL.GL` is first imported.
OpenGL.ERROR_CHECKING = False
OpenGL.ERROR_LOGGING = False
