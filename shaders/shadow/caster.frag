// A caster writes only its depth.

void main() {}
