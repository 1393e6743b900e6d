; The operators that few scripts use.

.include "kit.inc"

budget_title "Script commands"
.import give_first
.importzp operand
.export op_multiply, op_divide, op_remainder

first  = script_arguments
second = script_arguments + 2

; Gives the product's low word. `operand` is shifted out as that is made.
.proc op_multiply
    ldy #16
next_bit:
    asl operand
    rol operand + 1
    asl first
    rol first + 1
    bcc :+
    lda operand
    clc
    adc second
    sta operand
    lda operand + 1
    adc second + 1
    sta operand + 1
:   dey
    bne next_bit
    jmp op_push
.endproc

new_part
; Rounds towards 0.
.proc op_divide
    lda first + 1
    eor second + 1
    pha
    jsr divide
signed:
    ldx #0
    pla
    jsr negate_if_minus
    jmp give_first
.endproc

; It has the first argument's sign.
.proc op_remainder
    lda first + 1
    pha
    jsr divide
    copy_word first, operand
    jmp op_divide::signed
.endproc

; Divides the arguments' magnitudes.
; Out: the quotient in the first argument, which is 0 for a divisor of 0, and the remainder in `operand`.
.proc divide
    ldx #second - first
    jsr make_positive
    ldx #0
    jsr make_positive
    stx operand
    stx operand + 1
    ldy #16
next_bit:
    asl first
    rol first + 1
    rol operand
    rol operand + 1
    lda second
    ora second + 1
    beq :+
    lda operand
    sec
    sbc second
    tax
    lda operand + 1
    sbc second + 1
    bcc :+
    stx operand
    sta operand + 1
    inc first
:   dey
    bne next_bit
    rts
.endproc

; In:  X an argument's offset.   Changes: A.
make_positive:
    lda first + 1,x
negate_if_minus:
    bpl :+
    lda #0
    sec
    sbc first,x
    sta first,x
    lda #0
    sbc first + 1,x
    sta first + 1,x
:   rts
