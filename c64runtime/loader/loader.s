; The loader's entry points (loader.inc), on top of a medium that reads whole pages. load_from is the place in
; LOAD_BUFFER of the open file's next byte.

.include "medium.inc"

.import depack_memory, depack_stream
.export loader_next_page

.assert <LOAD_BUFFER = 0, error, "LOAD_BUFFER must be a page"

.segment "ENTRIES"

    entry_point loader_open, open_file
    entry_point loader_byte, read_byte
    entry_point loader_load, load_file
    entry_point depack, depack_memory
    entry_point loader_find, medium_open
    .assert * = loader_is_gentle, lderror, "loader_is_gentle has moved"
    .byte $80

.code

; loader_open.
; In:  A file number.   Changes: A, X, Y.
.proc open_file
    pha
    jsr medium_open
    pla
    bcs open_file
    rts
.endproc

; Brings the open file's next page into LOAD_BUFFER.
; In:  load_from's low byte is 0.   Out: load_from.   Changes: A.
.proc loader_next_page
    php
    txa
    pha
    tya
    pha
    jsr medium_fill_buffer
    pla
    tay
    pla
    tax
    plp
    rts
.endproc

; loader_byte.
; Out: A.   Changes: Y.
.proc read_byte
    ldy load_from
    lda LOAD_BUFFER,y
    inc load_from
    bne done
    tay
    jsr loader_next_page
    tya
done:
    rts
.endproc

; loader_load.
; In:  A file number, load_to.   Out: load_to is past the last byte.   Changes: A, X, Y.
.proc load_file
    jsr open_file
    jsr read_byte
    tax
    jsr read_byte
    tay
    txa
    bne plain
    dey
    cpy #$ff
    bne plain
    jmp depack_stream

plain:
    dex
    stx last_offset
    sty last_offset + 1
    falls_into load_plain
.endproc

; Copies plain bytes from the open file.
; In:  last_offset, load_to.   Out: load_to is past the last byte.   Changes: A, X, Y.
.proc load_plain
    lda load_from ; X and Y: the bytes to take from the buffer, less one
    eor #$ff
    ldx last_offset + 1
    bne counted
    cmp last_offset
    bcc counted
    lda last_offset
counted:
    tax
    tay
copy:
    lda (load_from),y
    sta (load_to),y
    dey
    cpy #$ff
    bne copy

    txa ; the carry is set
    adc load_to
    sta load_to
    bcc :+
    inc load_to + 1
:   txa
    eor #$ff
    clc
    adc last_offset
    sta last_offset
    lda last_offset + 1
    adc #$ff
    bcc done
    sta last_offset + 1
    beq next_page
    jsr medium_bypass_buffer

next_page:
    lda #0
    sta load_from
    jsr loader_next_page
    jmp load_plain

done:
    rts
.endproc
