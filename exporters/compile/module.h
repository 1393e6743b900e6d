/* Bytes that work at any address: code or data, and a list of the places in it that hold its own addresses. */
#pragma once

#include <glib.h>

typedef struct {
  GByteArray *bytes; /* as at address 0 */
  GArray *relocations;
} TwModule;

TwModule *tw_module_new (void);
void tw_module_free (TwModule *module);

/* Reads what ld65 wrote with cfg/module.cfg. NULL, with TW_ERROR_DAMAGED, for anything else. */
TwModule *tw_module_read_o65 (GBytes *o65, GError **error);

/* Each appends, and returns the offset of what it added. `data` may be NULL, for zeros. */
guint tw_module_add (TwModule *module, gconstpointer data, gsize size);
guint tw_module_merge (TwModule *module, const TwModule *other);

/* Makes the word at `at` the address of `target`. Both are offsets. */
void tw_module_point (TwModule *module, guint at, guint target);

/* The same for an address whose two bytes lie apart. */
void tw_module_point_apart (TwModule *module, guint low_at, guint high_at, guint target);

/* The same for only its low or its high byte. */
void tw_module_point_byte (TwModule *module, guint at, guint target, gboolean high);

/* Whether one of its own addresses starts at this offset. */
gboolean tw_module_points (const TwModule *module, guint at);

/* Its bytes as they are at an address. */
GBytes *tw_module_place (const TwModule *module, guint address);

/* An empty module with room for a resource's header, and that resource's file once all is added. */
TwModule *tw_resource_new (void);
GBytes *tw_resource_finish (const TwModule *resource);

/* The size of the file that holds this module alone. */
gsize tw_module_cost (const TwModule *module);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwModule, tw_module_free)
