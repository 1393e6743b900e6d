; Unpacks Doynamite 1.1 streams. docs/packing.md has the format and the timings. The offset classes are the default
; ones, but while kit/packed-maps.s has swapped the game's own in.
;
; Runs in RAM, in binary mode, and trusts its stream. Throughout, X is 0 and load_to is a page short of the end of the
; output. A copy first moves load_to past its bytes, then counts Y up from minus their number to 0.

.include "layout.inc"
.include "loader.inc"
.include "macros.inc"

.export depack_memory, depack_stream
.import loader_next_page

bits       = $06 ; the unread bits at the top, then a 1, then zeros
streaming  = $07 ; bit 7 is set if the stream comes through LOAD_BUFFER
run_length = $08 ; 0 for 256
back       = $09 ; word: minus the offset

CLASSES   = 4
KIND_BITS = 3 ; a match's kind is its short bit and its two class bits
NO_BITS   = %10000000

; Out: carry is the stream's next bit.   Changes: N, Z.   8 cycles; 43 when it takes a byte.
.macro get_bit
    .local done
    asl bits
    bne done
    jsr refill_bits
done:
.endmacro

; Moves load_from past the byte that was just read.   Changes: N, Z.
.macro step_stream
    .local done
    inc load_from
    bne done
    jsr next_page
done:
.endmacro

; In: A length - 1, carry set.   Out: load_to has moved on, A is its low byte, carry clear.
.macro step_output
    .local done
    adc load_to
    sta load_to
    bcc done
    inc load_to + 1
    clc
done:
.endmacro

.segment "CODE"

; Unpacks a stream that starts in LOAD_BUFFER, and calls loader_next_page after reading each page's last byte.
; In:  load_from, load_to.   Out: load_to is past the last byte.   Changes: A, X, Y, load_from, $06-$0a.
.proc depack_stream
    sec
    bcs unpack
.endproc

; The same for a stream that is all in memory.
.proc depack_memory
    clc
    falls_into unpack
.endproc

; In:  carry set for streaming, load_from, load_to.   Out and Changes: as above.
.proc unpack
    ror streaming
    lda #NO_BITS
    sta bits
    ldx #0
    dec load_to + 1
    jmp token

finish:
    inc load_to + 1
    rts

match:
    lda #$100 >> KIND_BITS
kind_bit:
    get_bit
    rol
    bcc kind_bit
    tay
    lda offset_start,y
    beq wide_offset
offset_bit:
    get_bit
    rol
    bcc offset_bit
    stx back + 1
    bmi add_bias
wide_offset:
    sta back + 1
    lda (load_from,x)
    step_stream
add_bias: ; the carry is set
    adc bias_low,y
    sta back
    lda back + 1
    adc bias_high,y
    sta back + 1

    lda #1
    cpy #CLASSES
    bcs copy_match ; a short one
length_digit:
    get_bit
    rol
    get_bit
    bcc length_digit
    tay
    beq finish ; 256: the end marker

copy_match: ; A is the length - 1, and the carry is set
    tay
    step_output
    sta destination
    adc back
    sta source
    lda load_to + 1
    sta destination + 1
    adc back + 1
    sta source + 1
    tya
    eor #$ff
    tay
match_byte: ; 14 or 15 cycles
source = * + 1
    lda $ffff,y
destination = * + 1
    sta $ffff,y
    iny
    bne match_byte
    .assert >* = >match_byte, ldwarning, "match_byte crosses a page, which costs a cycle a byte"

token:
    get_bit
    bcc to_match
    txa
    bcs first_digit ; the type bit is also the length's leading 1
run_digit:
    get_bit
first_digit:
    rol
    get_bit
    bcc run_digit

    sta run_length
    sbc #1
    tay
    sec
    step_output
    tya
    eor #$ff
    tay
run_byte: ; 25 cycles
    lda (load_from,x)
    sta (load_to),y
    step_stream
    iny
    bne run_byte
    .assert >* = >run_byte, ldwarning, "run_byte crosses a page, which costs a cycle a byte"
    lda run_length
    beq token
to_match:
    jmp match
.endproc

; Takes a byte of bits from the stream.
; In:  carry set, X 0.   Out: the carry is its first bit, and `bits` has the rest.   Changes: N, V, Z.
.proc refill_bits
    pha
    lda (load_from,x)
    rol
    sta bits
    pla
    inc load_from
    beq next_page
    rts
.endproc

; Goes on to the stream's next page.
; Changes: N, V, Z.
.proc next_page
    bit streaming
    bmi stream
    inc load_from + 1
    rts
stream:
    pha
    jsr loader_next_page
    pla
    rts
.endproc

; Each kind's class width and farthest offset: the long classes, then the short ones backwards.
.macro each_kind column
    column 4, 16
    column 7, 144
    column 10, 1168
    column 13, 9360
    column 10, 1352
    column 8, 328
    column 6, 72
    column 3, 8
.endmacro

; What the offset's bits are rotated into: a 1 that falls out with the last of them, or 0 if there are none. Under it,
; zeros if a whole byte follows and ones if not, so that the sign tells which.
.macro start_of width, farthest
    .if width < 8
    .byte (2 << (8 - width)) - 1
    .else
    .byte <($100 >> (width - 8))
    .endif
.endmacro

; The bits count back from the farthest offset. The bias also cancels the set carry, and the ones above a narrow offset.
.define BIAS(width, farthest) ((width < 8) * ((1 << width) - $100) - farthest - 1)

.macro bias_low_of width, farthest
    .byte <BIAS width, farthest
.endmacro

.macro bias_high_of width, farthest
    .byte >BIAS width, farthest
.endmacro

offset_start: each_kind start_of
bias_low:     each_kind bias_low_of
bias_high:    each_kind bias_high_of

.assert offset_start - depack_memory = DEPACK_CLASSES && * - offset_start = DEPACK_CLASSES_SIZE, error, "loader.inc"
