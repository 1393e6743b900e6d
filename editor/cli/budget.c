#include "editor/cli/budget.h"

#include "editor/cli/output.h"

static void
add_known (cJSON *json, const char *name, gboolean known, int value)
{
  cJSON_AddItemToObject (json, name, known ? cJSON_CreateNumber (value) : cJSON_CreateNull ());
}

static void
add_part (cJSON *list, const TwBudgetSpace *space, const TwBudgetPart *part)
{
  cJSON *json = tw_cli_append_object (list);

  cJSON_AddStringToObject (json, "name", part->name);
  cJSON_AddStringToObject (json, "type", tw_part_type_name (part->type));
  cJSON_AddNumberToObject (json, "size", part->size);
  add_known (json, "change", space->compared, part->change);
  cJSON_AddBoolToObject (json, "fixed", part->fixed);
  if (space->kind == TW_SPACE_MEMORY)
    add_known (json, "address", part->size > 0 && !part->moves && tw_budget_space_left (space) >= 0, part->start);
  if (space->kind == TW_SPACE_CARTRIDGE) {
    add_known (json, "first_bank", part->size > 0, part->start / space->bank_size);
    add_known (json, "last_bank", part->size > 0, (part->start + part->size - 1) / space->bank_size);
  }
  if (part->holds != NULL)
    cJSON_AddItemToObject (
        json, "holds", cJSON_CreateStringArray ((const char *const *) part->holds, (int) g_strv_length (part->holds)));
}

static void
add_space (gpointer data, gpointer list)
{
  const TwBudgetSpace *space = data;
  cJSON *json = tw_cli_append_object (list), *parts;

  cJSON_AddStringToObject (json, "name", space->name);
  cJSON_AddStringToObject (json, "unit", space->kind == TW_SPACE_DISK ? "blocks" : "bytes");
  cJSON_AddNumberToObject (json, "used", space->used);
  add_known (json, "capacity", !space->endless, space->capacity);
  add_known (json, "free", !space->endless, tw_budget_space_left (space));
  add_known (json, "change", space->compared, space->change);
  if (space->kind == TW_SPACE_CARTRIDGE)
    cJSON_AddNumberToObject (json, "bank_size", space->bank_size);
  parts = cJSON_AddArrayToObject (json, "parts");
  for (guint i = 0; i < space->parts->len; i++)
    add_part (parts, space, tw_budget_part (space, i));
}

cJSON *
tw_cli_describe_budget (const TwBudget *budget)
{
  cJSON *json;

  if (budget == NULL)
    return cJSON_CreateNull ();
  json = cJSON_CreateObject ();
  g_ptr_array_foreach (budget->areas, add_space, cJSON_AddArrayToObject (json, "areas"));
  g_ptr_array_foreach (budget->media, add_space, cJSON_AddArrayToObject (json, "media"));
  return json;
}
