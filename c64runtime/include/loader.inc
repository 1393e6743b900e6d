; The loader interface: the same entry points and memory on every medium.
;
; A medium's boot code installs its loader at LOADER_START, loads ENGINE_FILE to ENGINE_START and jumps there, with
; interrupts disabled, the screen off and $01 = $35. The loader owns LOAD_BUFFER up to ENGINE_START, and zero page
; $02-$0f. Zero page $90-$d8 and $0200-$03ff are the Kernal's. Zero page $10-$8f and $d9-$fe are the engine's.
;
; Booting also masks the VIC's and both CIAs' interrupts, points the NMI vector at an RTI, empties the stack, and sets
; the CIAs' ports up for the joysticks and the VIC's bank. The engine must set up all else.
;
; A file starts with a word. Zero: a Doynamite stream follows. Otherwise that many plain bytes follow.
;
; Call with $01 = $35. Reading keeps the VIC's bank, which no interrupt may change meanwhile. Unless loader_is_gentle
; says otherwise, it needs interrupts disabled and the sprites off, and CIA interrupts masked too, because the Kernal's
; serial routines execute CLI. A read that fails, or of a file that is missing, is tried again until it works.

load_to   = $02 ; word: where the next unpacked byte goes
load_from = $04 ; word: the stream that `depack` reads

; Opens a file, and ends the reading of any other.
; In:  A file number.   Changes: A, X, Y.
loader_open = LOADER_START + 0

; Reads the open file's next byte. The caller knows where the file ends.
; Out: A.   Changes: X, Y.
loader_byte = LOADER_START + 3

; Reads a whole file into memory, and unpacks it if it is packed. Not into $d000-$dfff.
; In:  A file number, load_to.   Out: load_to is past the last byte.   Changes: A, X, Y.
loader_load = LOADER_START + 6

; Unpacks a Doynamite stream that is in memory. Interrupts may run, and $01 may be $34.
; In:  load_from, load_to.   Out: load_to is past the last byte.   Changes: A, X, Y, load_from.
depack = LOADER_START + 9

; The depacker's offset classes are a table this far from where `depack` jumps to. depack.s has its layout.
DEPACK_CLASSES      = 233
DEPACK_CLASSES_SIZE = 24

; As loader_open, but gives up if the file is not on the disk in the drive. It may wait while the drive is empty.
; In:  A file number.   Out: carry set if it is missing, which it never is on a cartridge.   Changes: A, X, Y.
loader_find = LOADER_START + 12

; A byte. Bit 7 is set if interrupts and sprites may run while the medium is read: on all but the Kernal's drives. A
; cartridge holds interrupts off for 3,000 cycles at a time.
loader_is_gentle = LOADER_START + 15
