// Plain colour: fills, and the insides of large boxes.

void main() {
#if FINISH == PLAIN
    result = colour;
#else
    // This keeps Mesa from drawing some parts by rows, a shade darker than the rest.
    result = max(colour, 0.0);
#endif
}
