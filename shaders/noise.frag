// Film grain. `local` counts grains; form_0.x numbers the pattern.

void main() {
    uvec2 grain = uvec2(ivec2(local));
    uint bits = grain.x * 0x9E3779B1u + grain.y * 0x85EBCA77u + uint(form_0.x) * 0xC2B2AE3Du;
    bits = (bits ^ (bits >> 15)) * 0x2C1B3C6Du;
    bits = (bits ^ (bits >> 12)) * 0x297A2D39u;
    result = colour * (float(int(bits >> 24)) / 255.0);
}
