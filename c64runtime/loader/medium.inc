; What the loaders' shared code and a medium's own code need from each other.
;
; A medium's image holds an installer (segment BOOT), which calls `install`. That copies the segments START, ENTRIES
; and CODE to RAM. START runs once, in LOAD_BUFFER; the other two are the loader.

.include "hardware.inc"
.include "layout.inc"
.include "loader.inc"

; Zero page $06-$0b is the depacker's.
last_offset = $0c ; word: the plain bytes still to load, less one
page_to     = $0e ; word: free for medium_read_page

; Copies the loader to RAM. Call it with interrupts disabled.
; Changes: A, X.
.global install

; Puts the machine into the state that loader.inc promises, loads the engine and runs it. A medium's START code jumps
; here.
.global start_engine

; Makes a file's first page the next to be read.
; In:  A file number.   Out: A where in that page the file starts.   Changes: X, Y.
.global medium_open

; Reads the next 256 bytes, which are undefined past the file's end. Returns with $01 = BANK_IO.
; In:  A, X the address to read to, low and high.   Changes: A, X, Y.
.global medium_read_page
