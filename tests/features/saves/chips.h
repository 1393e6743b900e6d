/* The cartridges' memory chips around our 6502 core, with power that can fail in the middle of a write. */
#pragma once

#include "exporters/media/media.h"
#include "model/cpu/cpu.h"

#define TW_FLASH_BANKS 64
#define TW_FLASH_BANK_SIZE 0x2000
#define TW_EEPROM_WORDS 1024

/* An Am29F040 */
typedef struct {
  guint8 bytes[TW_FLASH_BANKS * TW_FLASH_BANK_SIZE];
  guint8 device;
  guint erases;
  guint8 command, step, status;
  guint busy; /* for so many reads */
} TwFlashChip;

/* An M93C86 */
typedef struct {
  guint16 words[TW_EEPROM_WORDS];
  gboolean writable, output;
  guint32 bits; /* received, from the start bit */
  guint count, busy;
} TwEepromChip;

/* Copy it to keep a snapshot. */
typedef struct {
  TwCpu cpu;
  TwTarget target;
  TwFlashChip flash[2];
  TwEepromChip eeprom;
  guint8 bank, control;
  guint operations; /* so far: bytes or words written, and sectors erased */
  guint last;       /* if not 0, the power fails in the middle of this one */
  gboolean worn;    /* every operation fails */
} TwCartridge;

typedef enum {
  TW_CALL_DONE,
  TW_CALL_FAILED, /* it set the carry */
  TW_CALL_CUT,
} TwCallEnd;

/* A new cartridge, with our EAPI in an EasyFlash's slot. Free with g_free. */
TwCartridge *tw_cartridge_new (TwTarget target);

/* Powers it on, with noise in the RAM and the save driver loaded. */
void tw_cartridge_switch_on (TwCartridge *self);

TwCallEnd tw_cartridge_call (TwCartridge *self, guint16 address, guint8 a, guint16 xy);
