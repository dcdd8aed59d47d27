// A picture whose channels are masks for three colours: form_0, form_1 and form_2.

void main() {
    vec4 masks = texture(picture, local);
    vec3 mixed = masks.r * form_0.rgb + masks.g * form_1.rgb + masks.b * form_2.rgb;
    result = vec4(min(mixed, masks.a), masks.a) * colour;
}
