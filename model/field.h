/* What each kind of record holds, as data. Copying, comparing, validation, the project file and the text form all
 * walk these tables:
 *
 *     TW_EACH_FIELD (field, tw_kind_info (TW_KIND_AREA)->fields)
 *       if (field->type == TW_FIELD_INT)
 *         g_print ("%s = %d\n", field->name, TW_FIELD_VALUE (int, area, field));
 *
 * A new field is a struct member, a line in a table that kinds.c includes, and a migration in store/schema.c.
 */
#pragma once

#include "model/record.h"

#define TW_MAX_NAME_BYTES 1024
#define TW_MAX_LIST_LENGTH 4096
#define TW_MAX_ORDER 1000000000

typedef enum {
  TW_FIELD_INT,     /* int, from `min` to `max` */
  TW_FIELD_BOOL,    /* gboolean */
  TW_FIELD_ENUM,    /* int, an index into `names` */
  TW_FIELD_FLAGS,   /* int, one bit for each of `names` */
  TW_FIELD_REF,     /* TwId of a `target` */
  TW_FIELD_TEXT,    /* char *, of up to `max` bytes */
  TW_FIELD_CHARS,   /* TwChar[4] */
  TW_FIELD_GRID,    /* TwGrid of up to `max` a side */
  TW_FIELD_PICTURE, /* TwPicture of up to `max` a side */
  TW_FIELD_LIST,    /* GArray * of structs that `items` describes */
} TwFieldType;

typedef struct TwField TwField;

struct TwField {
  const char *name; /* the SQL column and the JSON key; NULL ends a table */
  TwFieldType type;
  gsize offset;
  int min, max;
  int initial;
  TwPoint initial_size;
  const char *const *names; /* ends with NULL */
  TwKind target;
  const TwField *items;
  gsize item_size;
};

typedef struct {
  const char *name;   /* in English, as a key; tw_kind_name translates it */
  const char *plural; /* the SQL table, and the folder or key in the text form */
  gsize size;
  gboolean owned;
  TwKind owner;
  gboolean unique_names;
  const TwField *fields; /* all but the id and the owner */
} TwKindInfo;

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and names
#define TW_EACH_FIELD(field, fields) for (const TwField *field = (fields); field->name != NULL; field++)
#define TW_FIELD_VALUE(Type, holder, field) G_STRUCT_MEMBER (Type, holder, (field)->offset)
// NOLINTEND(bugprone-macro-parentheses)

const TwKindInfo *tw_kind_info (TwKind kind);
gboolean tw_kind_owns (TwKind owner, TwKind kind);

/* In all that follows, `holder` is a record or an item of a list. */

const TwField *tw_fields_find (const TwField *fields, const char *name);

/* Gives a zeroed holder its default values. */
void tw_fields_init (const TwField *fields, gpointer holder);
void tw_fields_clear (const TwField *fields, gpointer holder);

/* Gives a bytewise copy its own strings, pictures and lists. */
void tw_fields_unshare (const TwField *fields, gpointer holder);
gboolean tw_fields_equal (const TwField *fields, gconstpointer a, gconstpointer b);

/* The same for one field; and a deep copy of it from one holder to another. */
gboolean tw_field_equal (const TwField *field, gconstpointer a, gconstpointer b);
void tw_field_copy (const TwField *field, gpointer to, gconstpointer from);

/* The bytes that the holder points to. */
gsize tw_fields_weigh (const TwField *fields, gconstpointer holder);

/* Grids and pictures have a width and a height. */
gboolean tw_field_has_size (const TwField *field);
TwPoint tw_field_size (const TwField *field, gconstpointer holder);

/* Replaces a grid or picture with an empty one, unless that size is out of range. */
gboolean tw_field_reset (const TwField *field, gpointer holder, gint64 width, gint64 height, GError **error);
gboolean tw_field_check_size (const TwField *field, gint64 width, gint64 height, GError **error);

/* The memory of chars, a grid or a picture. */
gpointer tw_field_bytes (const TwField *field, gconstpointer holder, gsize *length);

/* The length of a list, an item of it, and a new last item with default values. */
guint tw_field_length (const TwField *field, gconstpointer holder);
gpointer tw_field_item (const TwField *field, gconstpointer holder, guint index);
gpointer tw_field_append (const TwField *field, gpointer holder);

/* Checks all that can be checked without other records. The message names the record and the field. */
gboolean tw_record_validate (gconstpointer record, GError **error);

/* For messages: "area “Cave”", or "tile 3k9x0a1b2c" if it has no name. */
char *tw_record_describe (gconstpointer record);

/* Puts "In the area “Cave”, " before a message that starts in lower case, and returns FALSE. */
gboolean tw_record_blame (gconstpointer record, GError **error);

/* The bytes of memory that the record takes. */
gsize tw_record_weigh (gconstpointer record);

/* The order of lists, for sorting an array of pointers to records. */
int tw_record_compare (gconstpointer a, gconstpointer b);
