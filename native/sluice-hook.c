// sluice-hook NODE SCRIPT [ARGS…]
//
// Relays a hook's payload to this user's daemon, and the reply back. If no daemon answers, it hands the payload to
// `NODE SCRIPT ARGS…` instead. The framing is described in src/daemon/protocol.ts.
#include <arpa/inet.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <sys/uio.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

extern char **environ;

enum {
  BLOCK = 2,           // The exit code at which every host stops the action.
  SILENCE_MS = 200,    // A working daemon sends a heartbeat more often than this.
  NOT_FOUND = 127,
  HEARTBEAT = '.',
  ANSWER = '=',
  LARGEST = 1 << 28,   // Past any payload that Sluice accepts, so a longer one is still refused for its size.
};

typedef struct {
  char *data;
  size_t length, capacity;
} Bytes;

static _Noreturn void die(const char *cause) {
  fprintf(stderr, "Sluice blocked this because it could not check it: %s\n", cause);
  exit(BLOCK);
}

static void reserve(Bytes *bytes, size_t more) {
  if (bytes->capacity - bytes->length >= more) return;
  bytes->capacity = 2 * bytes->length + more;
  if (!(bytes->data = realloc(bytes->data, bytes->capacity))) die("out of memory.");
}

static void append(Bytes *bytes, const char *text) {
  size_t size = strlen(text) + 1;
  reserve(bytes, size);
  memcpy(bytes->data + bytes->length, text, size);
  bytes->length += size;
}

// Returns 0 at the end of the input, and -1 on an error or a silence.
static ssize_t read_more(int from, Bytes *bytes) {
  reserve(bytes, 1 << 16);
  ssize_t count;
  do count = read(from, bytes->data + bytes->length, bytes->capacity - bytes->length);
  while (count < 0 && errno == EINTR);
  if (count > 0) bytes->length += count;
  return count;
}

static int write_all(int to, const char *data, size_t length) {
  for (ssize_t count; length > 0; data += count, length -= count) {
    if ((count = write(to, data, length)) >= 0) continue;
    if (errno != EINTR && errno != EAGAIN) return 0;
    count = 0;
  }
  return 1;
}

static long milliseconds(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec * 1000 + time.tv_nsec / 1000000;
}

// Connects from inside the socket's folder, since a socket's path may be only about 100 bytes long.
static int connect_to_daemon(void) {
  const char *state = getenv("XDG_STATE_HOME"), *home = getenv("HOME");
  int entered = state && state[0] == '/' ? chdir(state) == 0 : home && chdir(home) == 0 && chdir(".local/state") == 0;
  struct stat folder, socket_file;
  struct sockaddr_un address = {.sun_family = AF_UNIX, .sun_path = "socket"};
  if (!entered || chdir("sluice/daemon") || stat(".", &folder) || lstat(address.sun_path, &socket_file)) return -1;
  if (folder.st_uid != geteuid() || folder.st_mode & 077 || socket_file.st_uid != geteuid()) return -1;

  int daemon = socket(AF_UNIX, SOCK_STREAM, 0);
  struct timeval patience = {.tv_usec = SILENCE_MS * 1000};
  setsockopt(daemon, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
  setsockopt(daemon, SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience);
  setsockopt(daemon, SOL_SOCKET, SO_SNDBUF, &(int){1 << 22}, sizeof(int));
  if (connect(daemon, (struct sockaddr *)&address, sizeof address) == 0) return daemon;
  close(daemon);
  return -1;
}

// A short write means that the daemon stopped reading for longer than SILENCE_MS.
static int send_request(int daemon, const char *cwd, char **argv, const Bytes *payload) {
  Bytes header = {0};
  char count[16];
  int argc = 0;
  while (argv[argc]) argc++;
  snprintf(count, sizeof count, "%d", argc - 1);
  append(&header, "hook");
  append(&header, argv[0]);
  append(&header, cwd);
  append(&header, count);
  for (char **arg = argv + 1; *arg; arg++) append(&header, *arg);
  for (char **variable = environ; *variable; variable++) append(&header, *variable);

  uint32_t lengths[] = {htonl(header.length), htonl(payload->length)};
  struct iovec parts[] = {{lengths, sizeof lengths}, {header.data, header.length}, {payload->data, payload->length}};
  ssize_t sent = writev(daemon, parts, 3);
  free(header.data);
  return sent == (ssize_t)(sizeof lengths + header.length + payload->length);
}

// Prints nothing until the answer is whole. Returns its exit code, or -1 if there is none.
static int relay_answer(int from) {
  Bytes reply = {0};
  uint32_t fields[3];
  size_t start = 0;
  int code = -1;
  while (code < 0 && read_more(from, &reply) > 0) {
    while (start < reply.length && reply.data[start] == HEARTBEAT) start++;
    if (reply.length - start < 1 + sizeof fields) continue;
    if (reply.data[start] != ANSWER) break;
    memcpy(fields, reply.data + start + 1, sizeof fields);
    size_t body = start + 1 + sizeof fields, out = ntohl(fields[1]), err = ntohl(fields[2]);
    if (reply.length - body < out || reply.length - body - out < err) continue;
    int printed = write_all(STDOUT_FILENO, reply.data + body, out);
    write_all(STDERR_FILENO, reply.data + body + out, err);
    code = printed && fields[0] == 0 ? 0 : BLOCK;
  }
  free(reply.data);
  return code;
}

// Node answers as the daemon would, and goes on to start one after this process has left.
static int answer_in_node(char **argv, const Bytes *payload, long spent) {
  char text[24];
  int input[2], output[2], status;
  snprintf(text, sizeof text, "%ld", spent);
  setenv("SLUICE_SPENT_MS", text, 1);
  pid_t child = pipe(input) || pipe(output) ? -1 : fork();
  if (child < 0) die("no process could be started.");
  if (child == 0) {
    // It keeps none of the host's streams: a host waits until they close, and may then drop the answer.
    dup2(input[0], STDIN_FILENO);
    dup2(output[1], STDOUT_FILENO);
    dup2(open("/dev/null", O_WRONLY | O_CLOEXEC), STDERR_FILENO);
    for (int end = 0; end < 2; end++) close(input[end]), close(output[end]);
    execv(argv[0], argv);
    argv[0] = "node";
    execvp(argv[0], argv);
    _exit(NOT_FOUND);
  }
  close(input[0]);
  close(output[1]);
  write_all(input[1], payload->data, payload->length);
  close(input[1]);
  int code = relay_answer(output[0]);
  if (code >= 0) return code;
  close(output[0]);
  int moved = waitpid(child, &status, 0) > 0 && WIFEXITED(status) && WEXITSTATUS(status) == NOT_FOUND;
  die(moved ? "Node has moved, and none is on the PATH. Run `sluice install` again."
            : "its process ended without an answer. Run `sluice doctor`.");
}

int main(int argc, char **argv) {
  if (argc < 3) die("usage: sluice-hook NODE SCRIPT [ARGS...]");
  signal(SIGPIPE, SIG_IGN);
  Bytes payload = {0};
  struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
  for (ssize_t count; payload.length < LARGEST && (count = read_more(STDIN_FILENO, &payload)) != 0;) {
    if (count < 0 && (errno != EAGAIN || poll(&input, 1, -1) < 0)) break;
  }

  char cwd[PATH_MAX];
  if (!getcwd(cwd, sizeof cwd)) strcpy(cwd, "/");
  long began = milliseconds();
  int daemon = connect_to_daemon();
  int code = daemon >= 0 && send_request(daemon, cwd, argv + 2, &payload) ? relay_answer(daemon) : -1;
  if (code < 0) {
    close(daemon);
    if (chdir(cwd) && chdir("/")) die("no folder could be entered.");
    code = answer_in_node(argv + 1, &payload, milliseconds() - began);
  }
  free(payload.data);
  return code;
}
