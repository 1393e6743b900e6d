#include "exporters/music/link.h"

#include <gio/gio.h>

#define OPCODE_JMP 0x4c
#define OPCODE_RTS 0x60

TwModule *
tw_sound_code (const char *name)
{
  g_autofree char *path = g_strdup_printf ("/org/tilewright/engine/%s.o65", name);
  g_autoptr (GBytes) o65 = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  return tw_module_read_o65 (o65);
}

int
tw_append_module (GByteArray *file, const TwModule *module)
{
  g_autoptr (TwModule) memory = tw_module_new ();
  guint address;

  tw_module_add (memory, NULL, C64_HEAP_START + file->len);
  address = tw_module_merge (memory, module);
  g_byte_array_append (file, memory->bytes->data + address, module->bytes->len);
  return (int) address;
}

void
tw_put_jump (guint8 entry[3], int address)
{
  entry[0] = OPCODE_JMP;
  tw_put_word (entry + 1, address);
}

static void
link_conductor (const TwCompiledGame *game, GByteArray *file, C64Game *record)
{
  g_autoptr (TwModule) code = tw_sound_code ("frame");
  int address;

  tw_module_point (code, offsetof (C64Conductor, song), tw_module_add (code, NULL, game->song_room));
  address = tw_append_module (file, code);
  tw_put_jump (record->play_sound, address + (int) offsetof (C64Conductor, play_sound));
  tw_put_jump (record->start_music, address + (int) offsetof (C64Conductor, start_music));
}

void
tw_link_sound (const TwCompiledGame *game, GByteArray *file, C64Game *record)
{
  record->play_sound[0] = record->play_effects[0] = record->start_sound[0] = record->start_music[0] = OPCODE_RTS;
  if ((game->features & C64_FEATURE_SOUND) == 0)
    return;
  for (int i = 0; i < C64_VOICES; i++)
    record->voice_offsets[i] = (guint8) (i * C64_VOICE_REGISTERS);
  record->song_voices[0] = G_MAXUINT8;
  link_conductor (game, file, record);
}
