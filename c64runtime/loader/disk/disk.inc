; What the parts of the disk loader share. It reads in one of two ways, fast.s or kernal.s, whose code has the same
; place in memory and starts with the same two entries.

.include "../medium.inc"
.include "protocol.inc"

.import __WAY_START__

; Reads the open file's next block, which it must have, into the end of LOAD_BUFFER.
; Out: carry set on failure; otherwise load_from's low byte and has_more.   Changes: A, X, Y.
next_block = __WAY_START__ + 0

; Opens `file`, and reads its first block in the same way.
; Out: carry set if it is missing or cannot be read.   Changes: A, X, Y.
first_block = __WAY_START__ + 3

file     = medium_bytes + 0
has_more = medium_bytes + 1 ; 0 after a file's last block

; A directory sector has eight of these.
.struct Entry
    unused .res 2
    type   .byte
    track  .byte
    sector .byte
    name   .res 16
    rest   .res 11
.endstruct
NAME_PADDING = $a0

; Goes to `other` unless the Entry at LOAD_BUFFER + Y is a closed file with a name of two characters.
; Changes: A.
.macro check_entry other
    lda LOAD_BUFFER + Entry::type,y
    bpl other
    lda LOAD_BUFFER + Entry::name + 2,y
    cmp #NAME_PADDING
    bne other
.endmacro

; fast.s. It keeps where each file of the disk begins, by its number. The track is 0 for a file that is not there.
first_tracks  = $0200
first_sectors = $0300
.global request_sector, receive_sector, send_command, send_byte, read_directory

; kernal.s
.global drive, name, open_name, close_file, enter_kernal, leave_kernal, listen_to, talk_to_commands
.global read_status

SETMSG = $ff90
SECOND = $ff93
TKSA   = $ff96
ACPTR  = $ffa5
CIOUT  = $ffa8
UNTLK  = $ffab
UNLSN  = $ffae
LISTEN = $ffb1
TALK   = $ffb4
READST = $ffb7
SETLFS = $ffba
SETNAM = $ffbd
OPEN   = $ffc0
CLOSE  = $ffc3
CHKIN  = $ffc6
CLRCHN = $ffcc
CHRIN  = $ffcf
CLALL  = $ffe7

; Secondary addresses, to which a channel is added
USE_CHANNEL     = $60
CLOSE_CHANNEL   = $e0
OPEN_CHANNEL    = $f0
COMMAND_CHANNEL = 15

; The serial bus in CIA2_PORT_A. A set bit pulls a line low, and a line that is low reads as 0.
PORT_OTHERS   = $07
PORT_ATN      = $08
PORT_CLOCK    = $10
PORT_DATA     = $20
PORT_CLOCK_IN = $40

FIRST_DRIVE = 8
KERNAL_BITS = $a4 ; its serial routines' scratch

; CIOUT. Open ROMs' sends whatever is in KERNAL_BITS in place of the byte that it holds back.
; In:  A.
.macro send_serial
    pha
    jsr CIOUT
    pla
    sta KERNAL_BITS
.endmacro
