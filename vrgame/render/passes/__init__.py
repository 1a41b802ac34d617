"""The passes of a frame, one a module. `render.renderer` lists them in order."""
