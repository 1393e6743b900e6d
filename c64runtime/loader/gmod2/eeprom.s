; The GMod2's save driver (save.inc). Its M93C86 is a serial EEPROM of 1,024 words, in which the records lie end to end.

.include "hardware.inc"
.include "layout.inc"
.include "macros.inc"
.include "save.inc"

PORT     = $de00 ; the chip's output is read in bit 7
SELECT   = $40
CLOCK    = $20
DATA     = $10

; An instruction is a start bit, two of opcode and ten of address. These are its high byte.
READ          = %00011000
WRITE         = %00010100
ALLOW_WRITES  = %00010011
FORBID_WRITES = %00010000
HIGH_BITS     = 5

POLLS = 12 ; times 256, of 11 cycles: a write takes 5 ms at most

buffer  = $02 ; word
address = $04 ; word
left    = $06 ; word: words
word    = $08 ; the high byte, which is sent first, and the low
bits    = $0a

.code

    entry_point save_read, read_record
    entry_point save_write, write_record

; In:  as for save_read.   Out: buffer, address, left.   Changes: A, X.
.proc find_record
    stx left
    sty left + 1
    lsr left + 1
    ror left
    tax
    lda #0
    sta address
    sta address + 1
    .assert <SAVE_BUFFER = 0, error, "A is 0"
    sta buffer
    lda #>SAVE_BUFFER
    sta buffer + 1
next:
    dex
    bmi done
    lda address
    clc
    adc left
    sta address
    lda address + 1
    adc left + 1
    sta address + 1
    bcc next
done:
    rts
.endproc

; Out: Z after the record's last word.   Changes: A.
.proc next_word
    inc address
    bne :+
    inc address + 1
:   inc buffer
    inc buffer
    bne :+
    inc buffer + 1
:   lda left
    bne :+
    dec left + 1
:   dec left
    lda left
    ora left + 1
    rts
.endproc

; Ends an instruction, and starts another.
; In:  A its high byte.   Changes: A, X.
.proc instruct
    ldx #0
    stx PORT
    ldx #SELECT
    stx PORT
  .repeat 8 - ::HIGH_BITS
    asl
  .endrepeat
    ldx #HIGH_BITS
    jsr send_bits
    lda address
    falls_into send_byte
.endproc

send_byte:
    ldx #8
; In:  X bits, from the highest of A.   Changes: A, X.
.proc send_bits
    sta bits
next:
    lda #SELECT
    asl bits
    bcc :+
    lda #SELECT | DATA
:   sta PORT
    ora #CLOCK
    sta PORT
    eor #CLOCK
    sta PORT
    dex
    bne next
    rts
.endproc

; Out: word, from `address`.   Changes: A, X, Y.
.proc read_word
    lda address + 1
    ora #READ
    jsr instruct
    ldy #16
:   lda #SELECT | CLOCK
    sta PORT
    lda PORT
    asl
    rol word + 1
    rol word
    lda #SELECT
    sta PORT
    dey
    bne :-
    rts
.endproc

; Writes the buffer's word, unless it is there already.
; Out: carry set if the chip stays busy.   Changes: A, X, Y.
.proc write_word
    jsr read_word
    lda (buffer),y
    iny
    cmp word
    bne differs
    lda (buffer),y
    cmp word + 1
    beq done
differs:
    lda address + 1
    ora #WRITE
    jsr instruct
    ldy #0
    lda (buffer),y
    jsr send_byte
    iny
    lda (buffer),y
    jsr send_byte
    stx PORT ; which starts the write
    lda #SELECT
    sta PORT
    ldy #POLLS
poll:
    bit PORT
    bmi done
    dex
    bne poll
    dey
    bne poll
    sec
    rts
done:
    clc
    rts
.endproc

; save_read.
.proc read_record
    jsr find_record
next:
    jsr read_word
    lda word
    sta (buffer),y
    iny
    lda word + 1
    sta (buffer),y
    jsr next_word
    bne next
    clc
    sta PORT
    rts
.endproc

; save_write.
.proc write_record
    jsr find_record
    lda #ALLOW_WRITES
    jsr instruct
next:
    jsr write_word
    bcs :+
    jsr next_word
    bne next
:   php
    lda #FORBID_WRITES
    jsr instruct
    stx PORT
    plp
    rts
.endproc
