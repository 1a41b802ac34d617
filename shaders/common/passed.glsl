// Declares a block once for both stages.
#ifdef VERTEX_STAGE
#define PASSED out
#else
#define PASSED in
#endif
