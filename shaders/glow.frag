// A soft light. `local` runs from -1 to 1 across it.

void main() {
    float light = max(1.0 - dot(local, local), 0.0);
    result = colour * (light * light * light);
}
