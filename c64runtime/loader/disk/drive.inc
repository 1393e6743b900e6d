; What the parts of the drive code share. None of it calls the DOS, or uses its variables.

.include "macros.inc"
.include "1541.inc"
.include "protocol.inc"

; The bus carries a nibble with its bits 0 and 3 exchanged, and the drive keeps most values in that form: "crossed".
.define CROSSED(byte) ((byte) & $66 | ((byte) & $11) << 3 | ((byte) & $88) >> 3)

BUSY = BUS_CLOCK_OUT

.struct Block
    track  .byte
    sector .byte ; crossed
.endstruct

sent          = $10 ; a Block
wanted        = $12 ; a Block: the one to read, or that waits to be sent
link          = $14 ; a Block: the one after `wanted`
head_track    = $16
crossed_track = $17 ; head_track, crossed
sensor        = $18 ; WRITABLE or 0, as when the disk was accepted; or CHANGED
disk_key      = $19 ; the EOR of the disk's two id bytes, crossed
tries         = $1a
scratch       = $1b ; four bytes

CHANGED = $ff

STACK_TOP = $b5

; A sector waits in these two pages as its five-bit codes. The other three bits of each byte are undefined.
HIGH_CODES = $0200 ; in bits 7-3. There is a 257th, for the checksum.
LOW_CODES  = $0600 ; in bits 4-0

OVERLAY = LOW_CODES

; For each byte of those pages: its crossed nibble, and BUS_ACKNOWLEDGE. No code is below 9, which leaves the first
; 72 bytes of HIGH_NIBBLES to the variables.
HIGH_NIBBLES = $00
LOW_NIBBLES  = $0700

; drive-bus.s
.global start_drive, offer_sector, offer_nothing, receive_byte

; drive-head.s
.global read_sector, move_head, watch_disk, cross, codes
