#include "importers/aseprite/aseprite.h"

#include <glib/gi18n.h>

#include "importers/file.h"
#include "importers/png/sheet.h"
#include "importers/sprites/json.h"

#define VIDEO_FRAME_MS 20

static const cJSON *
find_frames (const cJSON *json)
{
  const cJSON *frames = tw_json_member (json, "frames");

  return (cJSON_IsArray (frames) || cJSON_IsObject (frames)) && tw_json_member (json, "meta") != NULL ? frames : NULL;
}

static GFile *
find_namesake (GFile *file, const char *ending)
{
  g_autofree char *stem = tw_file_stem (file);
  g_autofree char *name = g_strconcat (stem, ending, NULL);

  return tw_file_find_beside (file, name);
}

/* The stated path may be one on the artist's computer, and the two files may have been renamed. */
static GFile *
locate_image (GFile *description, const cJSON *json)
{
  const char *stated = cJSON_GetStringValue (tw_json_member (tw_json_member (json, "meta"), "image"));
  g_autofree char *path = g_strdelimit (g_strdup (stated != NULL ? stated : ""), "\\", '/');
  g_autofree char *name = g_path_get_basename (path);
  g_autoptr (GFile) folder = g_file_get_parent (description);
  GFile *found = tw_file_find_beside (description, name);

  if (found == NULL)
    found = find_namesake (description, ".png");
  return found != NULL ? found : g_file_resolve_relative_path (folder, path);
}

GFile *
tw_aseprite_find_image (GFile *description)
{
  g_autoptr (cJSON) json = tw_json_file_read (description, NULL);

  return find_frames (json) != NULL ? locate_image (description, json) : NULL;
}

GFile *
tw_aseprite_find_description (GFile *image)
{
  g_autoptr (GFile) description = find_namesake (image, ".json");
  g_autoptr (GFile) described = description != NULL ? tw_aseprite_find_image (description) : NULL;

  return described != NULL && g_file_equal (described, image) ? g_steal_pointer (&description) : NULL;
}

static int
read_side (TwReader *reader, const cJSON *frame, const char *group, const char *key, int least)
{
  g_autofree char *what = g_strdup_printf (_ ("\"%s\" in a frame's \"%s\""), key, group);

  return tw_json_whole (reader, tw_json_member (tw_json_member (frame, group), key), least, TW_MAX_PNG_SIDE, what);
}

/* A trimmed frame gets its margins back. */
static void
add_frame (TwReader *reader, TwSpriteDraft *draft, const TwPngSheet *sheet, const cJSON *frame)
{
  TwRect from;
  TwPoint size, to = { 0, 0 };

  from.x = read_side (reader, frame, "frame", "x", 0);
  from.y = read_side (reader, frame, "frame", "y", 0);
  size.x = from.width = read_side (reader, frame, "frame", "w", 1);
  size.y = from.height = read_side (reader, frame, "frame", "h", 1);
  if (tw_json_member (frame, "spriteSourceSize") != NULL) {
    to.x = read_side (reader, frame, "spriteSourceSize", "x", 0);
    to.y = read_side (reader, frame, "spriteSourceSize", "y", 0);
    size.x = read_side (reader, frame, "sourceSize", "w", 1);
    size.y = read_side (reader, frame, "sourceSize", "h", 1);
    size = (TwPoint){ MAX (size.x, to.x + from.width), MAX (size.y, to.y + from.height) };
  }
  if (tw_json_flag (reader, frame, "rotated") && reader->error == NULL)
    tw_fail (&reader->error, TW_ERROR_INVALID, "Frame %u of \"%s\" is rotated. Export the sheet without rotation.",
             draft->frames->len, draft->file_name);
  if (from.x + from.width > sheet->picture.width || from.y + from.height > sheet->picture.height)
    tw_reader_fail (reader, TW_ERROR_DAMAGED, "frame %u lies outside the image of %dx%d pixels", draft->frames->len,
                    sheet->picture.width, sheet->picture.height);
  if (reader->error == NULL && tw_draft_check_frames (draft, draft->frames->len + 1,
                                                      size.x * tw_png_sheet_scale (draft), size.y, &reader->error))
    tw_png_sheet_cut (sheet, draft, size, from, to);
}

/* In video frames. */
static int
read_duration (TwReader *reader, TwSpriteDraft *draft, const cJSON *frame)
{
  const cJSON *value = tw_json_member (frame, "duration");
  int duration = TW_DRAFT_DURATION;

  if (value != NULL)
    duration =
        (tw_json_whole (reader, value, 0, G_MAXUINT16, _ ("a \"duration\"")) + VIDEO_FRAME_MS / 2) / VIDEO_FRAME_MS;
  if (duration > G_MAXUINT8)
    tw_draft_note (draft, "Frame %u of \"%s\" is shortened to %d ms, the longest that a step can last.",
                   draft->frames->len, draft->file_name, G_MAXUINT8 * VIDEO_FRAME_MS);
  return duration;
}

static void
add_tag (TwReader *reader, TwSpriteDraft *draft, const cJSON *tag, const int *durations)
{
  static const char *const directions[] = { "forward", "reverse", "pingpong", "pingpong_reverse", NULL };
  const int end = (int) draft->frames->len - 1;
  const int first = tw_json_whole (reader, tw_json_member (tag, "from"), 0, end, _ ("a tag's \"from\""));
  const int last = tw_json_whole (reader, tw_json_member (tag, "to"), first, end, _ ("a tag's \"to\""));
  const char *stated = cJSON_GetStringValue (tw_json_member (tag, "direction"));
  g_autofree char *direction = g_ascii_strdown (stated != NULL ? stated : directions[0], -1);
  const cJSON *repeat = tw_json_member (tag, "repeat");
  const gboolean once = g_strcmp0 (cJSON_GetStringValue (repeat), "1") == 0 || cJSON_GetNumberValue (repeat) == 1;
  const TwRepeat looping = g_str_has_prefix (direction, "pingpong") ? TW_REPEAT_PING_PONG : TW_REPEAT_LOOP;
  TwAnimation *animation;

  if (!g_strv_contains (directions, direction))
    tw_reader_fail (reader, TW_ERROR_DAMAGED,
                    "a tag's \"direction\" must be forward, reverse, pingpong or pingpong_reverse");
  if (reader->error != NULL)
    return;
  animation = tw_draft_add_animation (draft, cJSON_GetStringValue (tw_json_member (tag, "name")),
                                      once ? TW_REPEAT_ONCE : looping);
  for (int i = first; i <= last; i++) {
    const int frame = g_str_has_suffix (direction, "reverse") ? first + last - i : i;

    tw_draft_add_step (draft, animation, frame, durations[frame]);
  }
}

/* Without tags, the durations would be lost, so all frames make one animation. */
static void
add_animations (TwReader *reader, TwSpriteDraft *draft, const cJSON *tags, const int *durations)
{
  if (tags != NULL && !cJSON_IsArray (tags))
    tw_reader_fail (reader, TW_ERROR_DAMAGED, "\"frameTags\" must be a list");
  if (reader->error != NULL || !tw_draft_check_animations (draft, cJSON_GetArraySize (tags), &reader->error))
    return;
  for (const cJSON *tag = tags != NULL ? tags->child : NULL; tag != NULL; tag = tag->next)
    add_tag (reader, draft, tag, durations);
  if (draft->animations->len == 0 && draft->frames->len > 1) {
    TwAnimation *all = tw_draft_add_animation (draft, _ ("all"), TW_REPEAT_LOOP);

    for (guint i = 0; i < draft->frames->len; i++)
      tw_draft_add_step (draft, all, i, durations[i]);
  }
}

typedef struct {
  const cJSON *json;
  guint64 number;
} Entry;

static int
compare_entries (gconstpointer a, gconstpointer b)
{
  const guint64 first = ((const Entry *) a)->number, second = ((const Entry *) b)->number;

  return (first > second) - (first < second);
}

/* Tools that tidy JSON reorder a hash. So keys that differ only in their last number go by that. */
static GArray *
order_frames (const cJSON *frames)
{
  g_autoptr (GRegex) last_number = g_regex_new ("(?<!\\d)(\\d++)(\\D*+)$", 0, 0, NULL);
  GArray *entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  g_auto (GStrv) first = NULL;
  gboolean numbered = cJSON_IsObject (frames);

  TW_EACH_JSON (frame, frames) {
    g_auto (GStrv) key = g_regex_split (last_number, numbered ? frame->string : "", 0);

    if (first == NULL)
      first = g_strdupv (key);
    numbered = numbered && g_strv_length (key) >= 3 && g_str_equal (key[0], first[0]) && g_str_equal (key[2], first[2]);
    g_array_append_vals (entries, &(Entry){ frame, numbered ? g_ascii_strtoull (key[1], NULL, 10) : 0 }, 1);
  }
  if (numbered)
    g_array_sort (entries, compare_entries);
  return entries;
}

static gboolean
read_sheet (TwSpriteDraft *draft, const cJSON *json, const cJSON *frames, GError **error)
{
  g_autoptr (GFile) image = locate_image (draft->file, json);
  g_autofree char *image_name = tw_file_name (image);
  g_auto (TwReader) reader = { .file_name = draft->file_name };
  g_autoptr (GArray) entries = NULL;
  g_autofree int *durations = NULL;
  g_auto (TwPngSheet) sheet = { 0 };

  if (g_file_query_file_type (image, G_FILE_QUERY_INFO_NONE, NULL) != G_FILE_TYPE_REGULAR)
    return tw_fail (error, TW_ERROR_NOT_FOUND, "\"%s\" needs its image, \"%s\", beside it.", draft->file_name,
                    image_name);
  if (!tw_draft_check_frames (draft, cJSON_GetArraySize (frames), 1, 1, error) ||
      !tw_png_sheet_load (&sheet, image, draft, error))
    return FALSE;
  draft->options.wide = tw_choice (draft->options.wide == TW_CHOICE_YES);
  entries = order_frames (frames);
  durations = g_new0 (int, entries->len);
  for (guint i = 0; i < entries->len && reader.error == NULL; i++) {
    durations[i] = read_duration (&reader, draft, g_array_index (entries, Entry, i).json);
    add_frame (&reader, draft, &sheet, g_array_index (entries, Entry, i).json);
  }
  if (draft->frames->len > 0)
    add_animations (&reader, draft, tw_json_member (tw_json_member (json, "meta"), "frameTags"), durations);
  tw_png_sheet_finish (draft);
  return tw_reader_finish (&reader, error);
}

TwSpriteDraft *
tw_aseprite_read (GFile *file, const TwSpriteOptions *options, GError **error)
{
  g_autoptr (TwSpriteDraft) draft = tw_sprite_draft_new (file, TW_SOURCE_ASEPRITE, options);
  g_autoptr (cJSON) json = tw_json_file_read (file, error);
  const cJSON *frames = find_frames (json);

  if (json != NULL && frames == NULL)
    tw_fail (
        error, TW_ERROR_INVALID,
        "\"%s\" does not describe an Aseprite sheet: it needs \"frames\" and \"meta\". For a project in text form, "
        "import its folder.",
        draft->file_name);
  return frames != NULL && read_sheet (draft, json, frames, error) ? g_steal_pointer (&draft) : NULL;
}
