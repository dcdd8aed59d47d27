// A tinted picture.

void main() {
    result = texture(picture, local) * colour;
}
