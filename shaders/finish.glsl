// Comes before every shader, after FINISH is defined as one of these. They are gl::Finish.

#define PLAIN 0
#define OUTLINED 1
#define GLOWING 2
#define FULL 3

// What is constant over a quad. Mesa's software renderer shades an upright quad in one pass, and not as two
// triangles that overlap along the diagonal, only if no input is flat. That pays for shapes that are mostly
// UPRIGHT.
#if defined(UPRIGHT) && FINISH <= OUTLINED
#define steady noperspective
#else
#define steady flat
#endif

// It has a far quicker way to draw an untinted picture, only if that has perspective. With a tint, Mesa 22
// gets the colours wrong that way.
#if defined(IMAGE) && FINISH == PLAIN
#define sweeping smooth
#else
#define sweeping noperspective
#endif
