; Runs single instructions and checks each outcome against a checksum, which it then replaces with its own. So a run on
; one processor leaves a program that tests another. The verdict goes to VICE's debug register: PASSED, or the opcode.

.include "hardware.inc"

.export start, chosen, run_cases, run_decimal, cases, case_count, decimal_sums, boundary, passed

DEBUG_EXIT    = $d7ff
PASSED        = $42 ; no documented opcode
SLED          = 60  ; the NOPs on each side of `boundary`
SLOTS         = 8   ; the places on each side of it where an instruction may start
NOP_OPCODE    = $ea
ADC_OPCODE    = $65
SBC_OPCODE    = $e5
TIMER_RESTART = %00010001
STACK_SEEN    = $01f9 ; from here up

.struct Case
        sum      .word
        code     .res 3
        slot     .byte ; from SLOTS before `boundary`
        reg_a    .byte
        reg_x    .byte
        reg_y    .byte
        reg_p    .byte
        stack    .res 3 ; in the order they would be pulled
        operand  .word ; the address of `value`
        value    .byte
        pointer  .word ; the address of `pointee`
        pointee  .word
.endstruct

record  = $02 ; word: the Case, or the sum in decimal_sums
address = $04 ; word
sum     = $06 ; word
left    = $08
right   = $09

; Folds A into `sum`.   Changes: A, X.
.macro fold
        eor sum
        tax
        lda sum + 1
        eor scramble_low,x
        sta sum
        lda scramble_high,x
        sta sum + 1
.endmacro

.macro load field
        ldy #field
        lda (record),y
.endmacro

.macro set word, value
        lda #<(value)
        sta word
        lda #>(value)
        sta word + 1
.endmacro

.macro set_address field
        load field
        sta address
        load field + 1
        sta address + 1
.endmacro

.segment "BASIC"

        .word last_line, 10
        .byte $9e, "2061", 0 ; SYS
last_line:
        .word 0
        .assert * = 2061, lderror, "The SYS line must lead to start"

.code

; Stops everything that takes cycles from the processor, and goes on at `chosen`.
.proc start
        sei
        ldx #$ff
        txs
        stx CIA1_TIMER_A
        stx CIA1_TIMER_A + 1
        lda #$7f
        sta CIA1_IRQ
        lda CIA1_IRQ
        lda #BANK_IO
        sta CPU_PORT
        lda #0
        sta VIC_CONTROL_Y
        sta sum
        sta sum + 1
        set IRQ_VECTOR, boundary + SLED / 2
        ldy #20                 ; the screen stays on until the frame ends
wait:   dex
        bne wait
        dey
        bne wait
        jmp (chosen)
.endproc

chosen:       .word 0
case_count:   .word 0
decimal_sums: .word 0, 0
opcode:       .byte 0
outcome:      .res 6 + $200 - STACK_SEEN
OUTCOME_SIZE = * - outcome

; Compares `sum` with the word at `record`, and stores it there.
; In:  opcode.   Changes: A, Y.
.proc check_sum
        ldy #1
byte:   lda sum,y
        cmp (record),y
        sta (record),y
        beq same
        lda opcode
        sta DEBUG_EXIT
same:   dey
        bpl byte
        rts
.endproc

; Runs ADC and SBC in decimal mode on every pair of bytes, with and without carry.
.proc run_decimal
        set record, decimal_sums
        lda #ADC_OPCODE
        jsr sweep
        set record, decimal_sums + 2
        lda #SBC_OPCODE
        jsr sweep
        jmp passed
.endproc

; In:  A a zero page opcode, record.   Changes: A, X, Y.
.proc sweep
        sta opcode
        sta instruction
        ldy #0
        sty left
        sty right
pair:   cpy #1
        lda left
        sed
instruction:
        adc right
        cld
        php
        fold
        pla
        fold
        inc left
        bne pair
        inc right
        bne pair
        iny
        cpy #2
        bne pair
        jmp check_sum
.endproc

; Puts a case's instruction and operands in place.
; In:  record.   Out: opcode.   Changes: A, X, Y.
.proc prepare
        ldx #2 * SLOTS + 2
        lda #NOP_OPCODE
clear:  sta boundary - SLOTS,x
        dex
        bpl clear
        sta STACK_SEEN

        load Case::slot
        tax
        load Case::code
        sta opcode
    .repeat 3, i
        load Case::code + i
        sta boundary - SLOTS + i,x
    .endrepeat

        ldx #0
        set_address Case::pointer
        load Case::pointee
        sta (address,x)
        inc address             ; within the page, as the processor reads it
        load Case::pointee + 1
        sta (address,x)
        set_address Case::operand
        load Case::value
        sta (address,x)
        rts
.endproc

; Runs case_count cases.
.proc run_cases
        set record, cases
next:   jsr prepare
        lda #TIMER_RESTART
        sta CIA1_CONTROL_A
    .repeat 3, i
        load Case::stack + 2 - i
        pha
    .endrepeat
        load Case::slot
        clc
        adc #<(boundary - SLOTS)
        tax
        lda #>(boundary - SLOTS)
        adc #0
        pha
        txa
        pha
        load Case::reg_p
        pha
        load Case::reg_a
        sta left
        load Case::reg_x
        tax
        load Case::reg_y
        tay
        lda CIA1_TIMER_A
        sta right
        lda left
        rti
.endproc

; Where every case ends up. The cycles also tell where in the NOPs it landed.
.proc finish_case
        php
        sta outcome
        lda CIA1_TIMER_A
        sei
        cld
        sec
        sbc right
        sta outcome + 1
        stx outcome + 2
        sty outcome + 3
        pla
        sta outcome + 4
        tsx
        stx outcome + 5
        ldx #$ff
        txs
        ldx #$1ff - STACK_SEEN
stack:  lda STACK_SEEN,x
        sta outcome + 6,x
        dex
        bpl stack

        ldy #0
        lda (address),y
byte:   fold
        lda outcome,y
        iny
        cpy #OUTCOME_SIZE + 1
        bne byte
        jsr check_sum

        lda record
        clc
        adc #.sizeof(Case)
        sta record
        bcc counted
        inc record + 1
counted:
        lda case_count
        bne low
        dec case_count + 1
low:    dec case_count
        lda case_count
        ora case_count + 1
        beq passed
        jmp run_cases::next
.endproc

.proc passed
        lda #PASSED
        sta DEBUG_EXIT
        jmp passed
.endproc

scramble_low:
    .repeat 256, i
        .byte <(i * (i * 7 + 59) >> 3)
    .endrepeat
scramble_high:                  ; a permutation, so that no difference is ever lost
    .repeat 256, i
        .byte <(i * 167 + 13)
    .endrepeat

.segment "ARENA"

        .res $100 - SLED
        .res SLED - SLOTS - 3, NOP_OPCODE
        jmp finish_case
        .res SLOTS, NOP_OPCODE
boundary:
        .assert <boundary = 0, lderror, "Branches must be able to cross a page"
        .res SLED, NOP_OPCODE
        jmp finish_case
cases:
