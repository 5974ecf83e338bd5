// The part of version 5 of Vectorscan's interface that the binding calls, so that building needs no copy of Vectorscan.
#include <stddef.h>

enum { HS_SUCCESS = 0, HS_MODE_BLOCK = 1 };

typedef int hs_error_t;
typedef struct hs_database hs_database_t;
typedef struct hs_scratch hs_scratch_t;

typedef struct {
  char *message;
  int expression;
} hs_compile_error_t;

typedef struct {
  unsigned tune;
  unsigned long long cpu_features, reserved1, reserved2;
} hs_platform_info_t;

typedef int (*OnMatch)(unsigned id, unsigned long long from, unsigned long long to, unsigned flags, void *context);

// Each is the library's function of that name with `hs_` before it.
typedef struct {
  const char *(*version)(void);
  hs_error_t (*valid_platform)(void);
  hs_error_t (*compile_multi)(const char *const *patterns, const unsigned *flags, const unsigned *ids, unsigned count,
                              unsigned mode, const hs_platform_info_t *, hs_database_t **, hs_compile_error_t **);
  hs_error_t (*free_compile_error)(hs_compile_error_t *);
  hs_error_t (*serialize_database)(const hs_database_t *, char **bytes, size_t *length);
  hs_error_t (*deserialize_database)(const char *bytes, size_t length, hs_database_t **);
  hs_error_t (*free_database)(hs_database_t *);
  hs_error_t (*alloc_scratch)(const hs_database_t *, hs_scratch_t **);
  hs_error_t (*free_scratch)(hs_scratch_t *);
  hs_error_t (*scan)(const hs_database_t *, const char *bytes, unsigned length, unsigned flags, hs_scratch_t *, OnMatch,
                     void *context);
} Library;
