; Stands in for a medium's loader under depack.s. The test supplies a page whenever the register is written.

.include "layout.inc"
.include "loader.inc"

.export loader_next_page, next_page_register

next_page_register = $de00

.segment "HOST"

; Out: load_from + 1.   Changes: A.
.proc loader_next_page
        sta next_page_register
        lda #>LOAD_BUFFER
        sta load_from + 1
        rts
.endproc
