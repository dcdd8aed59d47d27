// A picture, tinted unless it is PLAIN.

void main() {
    result = texture(picture, local);
#if FINISH != PLAIN
    result *= colour;
#endif
}
