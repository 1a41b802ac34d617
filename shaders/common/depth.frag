// For what writes only its depth.

void main() {}
