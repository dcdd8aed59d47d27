// Plain colour: fills, and the insides of large boxes.

void main() {
    result = colour;
}
