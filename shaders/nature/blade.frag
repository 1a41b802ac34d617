// A blade is lit at its corners.

centroid in vec3 light;
layout(location = 0) out vec4 radiance;

void main() { radiance = vec4(light, 1.0); }
