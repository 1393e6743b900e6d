; A small DOS for VICE's 1541, which otherwise needs Commodore's ROM. It has one channel that reads a file, the status,
; and the commands M-R, M-W and M-E. It shares nothing with the loader but the registers' names.

.include "../../../../c64runtime/loader/disk/1541.inc"

COMMAND_CHANNEL = 15
DIRECTORY_TRACK = 18

text   = $0200 ; what the C64 has sent
reply  = $0280 ; what the command channel has to say
sector = $0300
raw    = $06bb ; a sector as on the disk, to the end of RAM

; serial.s
.globalzp channel, text_size

; dos.s
.global start_dos, take_text, peek_byte, drop_byte

; sectors.s
.global start_head, read_sector
