; Saved games: what each medium's driver supplies, and what the title menu calls.
;
; A driver is a binary of its own, /tilewright/boot/MEDIUM-save.bin, that runs at SAVE_DRIVER and may use memory up to
; SAVE_END, the loader's zero page and LOAD_BUFFER. It is loaded afresh for each visit to the medium, and may then be
; called many times. It is called as loader_load is, with the screen and the sprites off, and leaves the loader working.
;
; A medium has two records for each of the game's slots, numbered from 0. All have the same size, which is even and at
; most MAX_RECORD_BYTES. One that was never written may hold anything. The caller checks what it reads, so a driver
; only has to see that a write, even one that is cut short, harms no other record.
;
; On a disk, record n is the PRG file "Sn" on the first side: a load address and 1,014 bytes, which makes four blocks.

RECORDS = 2 * MAX_SAVE_SLOTS

; Reads a record into SAVE_BUFFER, and may fill the rest of its 1,024 bytes.
; In:  A the record, X and Y the low and high byte of its size.   Out: carry set if it failed.   Changes: A, X, Y.
save_read = SAVE_DRIVER + 0

; Writes a record from SAVE_BUFFER. It gives up on a medium that is protected or worn out.
; In:  as for save_read.   Out: carry set if it failed.   Changes: A, X, Y, SAVE_BUFFER.
save_write = SAVE_DRIVER + 3

; For the title menu, once the game's file is loaded and if Game::save_slots is not 0. They may load, so the screen must
; be off. They lose the RAM at $d000-$dfff. They keep $c000-$cfff, but no interrupt may use that meanwhile.

; Fills SLOT_TABLE, which lasts until play begins.
; Changes: A, X, Y.
.global read_slots

; Makes the game begin at a slot's checkpoint, by changing Game::start and the state, and go on saving to that slot.
; In:  X a slot, from 0.   Out: carry set, and a new game begins there, if it holds no game.   Changes: A, X, Y.
.global continue_slot

; Makes a new game save to a slot. The slot keeps its game until the first checkpoint. This one does not load.
; In:  X a slot, from 0.
.global start_slot
