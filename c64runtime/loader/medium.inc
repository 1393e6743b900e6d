; What the loaders' shared code and a medium's own code need from each other.
;
; A medium's image holds an installer (segment BOOT), which calls `install`. That copies the segments START, ENTRIES
; and CODE to RAM. START runs once, in LOAD_BUFFER; the other two are the loader.

.include "hardware.inc"
.include "layout.inc"
.include "loader.inc"
.include "macros.inc"

; Zero page $06-$0a is the depacker's.
last_offset  = $0b ; word: the plain bytes still to load, less one
medium_bytes = $0d ; three: the medium's own

; Copies the loader to RAM. Call it with interrupts disabled.
; Changes: A, X.
.global install

; Puts the machine into the state that loader.inc promises, loads the engine and runs it. A medium's START code jumps
; here.
.global start_engine

; Opens a file, and brings its first page into LOAD_BUFFER. A file's bytes always reach to the buffer's end.
; In:  A file number.   Out: carry set if it is missing; otherwise load_from.   Changes: A, X, Y.
.global medium_open

; Brings the next page, which is undefined past the file's end. Returns with $01 = BANK_IO.
; In:  load_from's low byte is 0.   Out: load_from.   Changes: A, X, Y.
.global medium_fill_buffer

; May read whole pages straight to load_to, as many as last_offset's high byte, which is not 0.
; Out: load_to and last_offset count them.   Changes: A, X, Y.
.global medium_bypass_buffer
