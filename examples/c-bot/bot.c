/* A bot in C for any gridcade game: it picks a legal action at random.
 *
 *   cc -O2 bot.c -o bot
 *   gridcade run snake --bot cmd:./bot
 *
 * It speaks the protocol of docs/protocol.md with no JSON library, by copying one entry of
 * "legalActions" into its answer. A bot that reads the observation will want a real parser. */
#define _POSIX_C_SOURCE 200809L
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
  const char *start;
  int length;
} Slice;

/* The text after a key such as "\"seed\":", or NULL. */
static const char *after(const char *line, const char *key) {
  const char *found = strstr(line, key);
  return found ? found + strlen(key) : NULL;
}

/* Where the list entry that starts at `text` ends. No action has a bracket or comma in a string. */
static const char *end_of_entry(const char *text) {
  for (int depth = 0; depth > 0 || (*text != ',' && *text != ']'); text++) {
    if (*text == '{' || *text == '[') depth++;
    if (*text == '}' || *text == ']') depth--;
  }
  return text;
}

/* Keeps the nth entry with chance 1/n, which picks each equally often in one pass. */
static Slice pick_entry(const char *list) {
  Slice chosen = {list, 0};
  for (int seen = 1;; seen++) {
    const char *end = end_of_entry(list);
    if (rand() % seen == 0) chosen = (Slice){list, (int)(end - list)};
    if (*end == ']') return chosen;
    list = end + 1;
  }
}

int main(void) {
  char *line = NULL;
  size_t capacity = 0;
  while (getline(&line, &capacity, stdin) > 0) {
    if (after(line, "\"type\":\"start\"")) {
      srand((unsigned)strtoul(after(line, "\"seed\":"), NULL, 10));
      puts("{\"type\":\"ready\"}");
    } else if (after(line, "\"type\":\"turn\"")) {
      Slice action = pick_entry(after(line, "\"legalActions\":["));
      printf("{\"type\":\"action\",\"action\":%.*s}\n", action.length, action.start);
    }
    /* Without this the answer would sit in the buffer, and the bot would time out. */
    fflush(stdout);
  }
  free(line);
  return 0;
}
