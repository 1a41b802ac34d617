// The sun shines between the leaves of a spray.

layout(binding = PICTURE_SKINS) uniform sampler2DArray skins;
in vec3 skin;

void main() {
#if DETAIL > 0
    if (texture(skins, skin).g < 0.5) discard;
#endif
}
