// A letter, its outline or its shadow, from a distance field.
// form_0: the pixels that the field's range spans, how many to grow the letter by, the sharpness of its
// edge, and 1 to leave its inside empty.

void main() {
    float depth = (texture(picture, local).r - 0.5) * form_0.x;
    float covered = saturate((depth + form_0.y) * form_0.z + 0.5);
    result = colour * (covered - form_0.w * saturate(depth - 0.5));
}
