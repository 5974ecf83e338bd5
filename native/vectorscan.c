// Vectorscan for Node. The library is opened at run time, so one build of this file serves the copy that Sluice ships,
// the system's and Homebrew's. It keeps no global state, so any number of threads may load it.
#define NAPI_VERSION 8
#include <dlfcn.h>
#include <node_api.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#include "vectorscan.h"

#define TRY(call) \
  if ((call) != napi_ok) return fail(env, "vectorscan: bad argument")

static const napi_type_tag MATCHER_TAG = {0x736c756963652d68, 0x732d6d6174636865};

typedef struct {
  const Library *hs;
  hs_database_t *database;
  hs_scratch_t *scratch;
} Matcher;

typedef struct {
  uint32_t *pairs;
  size_t capacity;
  size_t count;
} Hits;

static napi_value fail(napi_env env, const char *message) {
  napi_throw_error(env, NULL, message);
  return NULL;
}

static napi_status read_array(napi_env env, napi_value value, napi_typedarray_type wanted, void **data, size_t *length) {
  napi_typedarray_type type;
  napi_status status = napi_get_typedarray_info(env, value, &type, length, data, NULL, NULL);
  return status == napi_ok && type != wanted ? napi_invalid_arg : status;
}

// compile(patterns: Uint8Array, each ended by NUL): the serialised database. An error's `index` names the pattern.
static napi_value compile(napi_env env, napi_callback_info info) {
  size_t argc = 1, length, size;
  napi_value argv[1], result;
  char *text, *serialised;
  const Library *hs;
  TRY(napi_get_cb_info(env, info, &argc, argv, NULL, (void **)&hs));
  TRY(read_array(env, argv[0], napi_uint8_array, (void **)&text, &length));

  const char **patterns = calloc(length + 1, sizeof *patterns);
  unsigned *ids = calloc(length + 1, sizeof *ids), count = 0;
  for (size_t at = 0, start = 0; patterns && ids && at < length; at++) {
    if (text[at] != '\0') continue;
    patterns[count] = text + start;
    ids[count] = count;
    count++;
    start = at + 1;
  }

  hs_database_t *database;
  hs_compile_error_t *error;
  // A database that assumes no processor features scans as fast, and suits every build and every machine.
  const hs_platform_info_t generic = {0};
  hs_error_t status = hs->compile_multi(patterns, NULL, ids, count, HS_MODE_BLOCK, &generic, &database, &error);
  free(patterns);
  free(ids);
  if (status != HS_SUCCESS) {
    napi_value message, index;
    napi_create_string_latin1(env, error->message, NAPI_AUTO_LENGTH, &message);
    napi_create_int32(env, error->expression, &index);
    hs->free_compile_error(error);
    TRY(napi_create_error(env, NULL, message, &result));
    napi_set_named_property(env, result, "index", index);
    napi_throw(env, result);
    return NULL;
  }

  status = hs->serialize_database(database, &serialised, &size);
  hs->free_database(database);
  if (status != HS_SUCCESS) return fail(env, "vectorscan: out of memory");
  napi_status copied = napi_create_buffer_copy(env, size, serialised, NULL, &result);
  free(serialised);
  TRY(copied);
  return result;
}

static void release(napi_env env, void *data, void *hint) {
  Matcher *matcher = data;
  matcher->hs->free_scratch(matcher->scratch);
  matcher->hs->free_database(matcher->database);
  free(matcher);
}

// load(database: Uint8Array): a matcher for the calling thread.
static napi_value load(napi_env env, napi_callback_info info) {
  size_t argc = 1, length;
  napi_value argv[1], result;
  char *bytes;
  const Library *hs;
  TRY(napi_get_cb_info(env, info, &argc, argv, NULL, (void **)&hs));
  TRY(read_array(env, argv[0], napi_uint8_array, (void **)&bytes, &length));

  Matcher *matcher = calloc(1, sizeof *matcher);
  if (!matcher) return fail(env, "vectorscan: out of memory");
  matcher->hs = hs;
  if (hs->deserialize_database(bytes, length, &matcher->database) != HS_SUCCESS ||
      hs->alloc_scratch(matcher->database, &matcher->scratch) != HS_SUCCESS ||
      napi_create_external(env, matcher, release, NULL, &result) != napi_ok) {
    release(env, matcher, NULL);
    return fail(env, "vectorscan: the database is damaged, or made for another version or processor");
  }
  TRY(napi_type_tag_object(env, result, &MATCHER_TAG));
  return result;
}

static int record_hit(unsigned id, unsigned long long from, unsigned long long to, unsigned flags, void *context) {
  Hits *hits = context;
  if (hits->count < hits->capacity) {
    hits->pairs[2 * hits->count] = id;
    hits->pairs[2 * hits->count + 1] = (uint32_t)to;
  }
  hits->count++;
  return 0;
}

// scan(matcher, bytes: Uint8Array, pairs: Uint32Array): the number of hits. Those that fit are written as (id, end).
static napi_value scan(napi_env env, napi_callback_info info) {
  size_t argc = 3, length, slots;
  napi_value argv[3], result;
  napi_valuetype type;
  bool is_matcher = false;
  Matcher *matcher;
  char *bytes;
  Hits hits = {0};
  TRY(napi_get_cb_info(env, info, &argc, argv, NULL, NULL));
  TRY(napi_typeof(env, argv[0], &type));
  if (type == napi_external) TRY(napi_check_object_type_tag(env, argv[0], &MATCHER_TAG, &is_matcher));
  if (!is_matcher) return fail(env, "vectorscan: not a matcher");
  TRY(napi_get_value_external(env, argv[0], (void **)&matcher));
  TRY(read_array(env, argv[1], napi_uint8_array, (void **)&bytes, &length));
  TRY(read_array(env, argv[2], napi_uint32_array, (void **)&hits.pairs, &slots));
  if (length > UINT32_MAX) return fail(env, "vectorscan: input too long");

  hits.capacity = slots / 2;
  if (length > 0 && matcher->hs->scan(matcher->database, bytes, length, 0, matcher->scratch, record_hit, &hits)) {
    return fail(env, "vectorscan: the scan failed");
  }
  TRY(napi_create_double(env, hits.count, &result));
  return result;
}

static void *find(void *handle, const char *build, const char *name) {
  char symbol[96];
  snprintf(symbol, sizeof symbol, "%shs_%s", build, name);
  return dlsym(handle, symbol);
}

#define FIND_IN(build, name) (hs->name = (__typeof__(hs->name))find(handle, build, #name))
#define FIND(name) FIND_IN("", name)

// open(path: string, build: string): the functions above and `version`, for the library at that path. It stays open for
// good. `build` is the prefix of one processor's functions, such as "core2_", or "" for the library's own choice.
static napi_value open_library(napi_env env, napi_callback_info info) {
  size_t argc = 2;
  napi_value argv[2], version, result;
  char path[4096], build[32];
  TRY(napi_get_cb_info(env, info, &argc, argv, NULL, NULL));
  TRY(napi_get_value_string_utf8(env, argv[0], path, sizeof path, NULL));
  TRY(napi_get_value_string_utf8(env, argv[1], build, sizeof build, NULL));
  void *handle = dlopen(path, RTLD_LAZY | RTLD_LOCAL);
  if (!handle) return fail(env, dlerror());

  Library *hs = calloc(1, sizeof *hs);
  bool is_whole = hs && FIND(version) && FIND(valid_platform) && FIND(compile_multi) && FIND(free_compile_error) &&
                  FIND(serialize_database) && FIND_IN(build, deserialize_database) && FIND(free_database) &&
                  FIND(alloc_scratch) && FIND(free_scratch) && FIND_IN(build, scan);
  if (!is_whole || hs->valid_platform() != HS_SUCCESS) {
    free(hs);
    return fail(env, "vectorscan: this library does not suit this processor");
  }
  TRY(napi_create_string_latin1(env, hs->version(), NAPI_AUTO_LENGTH, &version));
  napi_property_descriptor properties[] = {
      {.utf8name = "compile", .method = compile, .data = hs},
      {.utf8name = "load", .method = load, .data = hs},
      {.utf8name = "scan", .method = scan},
      {.utf8name = "version", .value = version},
  };
  TRY(napi_create_object(env, &result));
  TRY(napi_define_properties(env, result, sizeof properties / sizeof *properties, properties));
  return result;
}

NAPI_MODULE_INIT() {
  TRY(napi_define_properties(env, exports, 1, &(napi_property_descriptor){.utf8name = "open", .method = open_library}));
  return exports;
}
