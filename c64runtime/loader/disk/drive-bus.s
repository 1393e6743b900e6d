; Runs in the 1541: takes the drive over from its DOS, obeys the C64's commands and sends sectors.

.include "drive.inc"

; Each puts A on the bus 6 to 13 cycles after the C64 has moved ATN.
.macro put_at_atn
    .local poll
poll:
    bit BUS
    bpl poll
    sta BUS
.endmacro

.macro put_after_atn
    .local poll
poll:
    bit BUS
    bmi poll
    sta BUS
.endmacro

.segment "DRIVE"

    .assert * = HIGH_CODES + $100, lderror, "The 257th code goes here"
    .res 1

; Sends the sector, two bits at each edge of ATN, and reads the next of its file. At most 9 cycles lie between puts.
.proc send_sector
    ldy #0
    ldx LOW_CODES
    lda LOW_NIBBLES,x
next:
    put_at_atn
    asl
    and #BUS_ACKNOWLEDGE - 1
    ldx HIGH_CODES,y
    put_after_atn
    lda HIGH_NIBBLES,x
    put_at_atn
    asl
    and #BUS_ACKNOWLEDGE - 1
    ldx LOW_CODES + 1,y
    put_after_atn
    lda LOW_NIBBLES,x
    iny
    bne next

    lda #BUSY ; the C64's loop ends two edges into a 257th byte
    put_at_atn
    put_after_atn
    .assert >* = >next, lderror, "The loop must not cross a page"

    ldx #<(-2 * .sizeof(Block)) ; `sent` gets `wanted`, and that gets `link`
:   lda link + .sizeof(Block),x
    sta link,x
    inx
    bne :-
    jmp read_sector
.endproc

; Offers NO_SECTOR. Any routine may jump here.
.proc offer_nothing
    ALL_ONES = %10101

    ldx #STACK_TOP
    txs
    lda #ALL_ONES << 3
    sta HIGH_CODES
    lda #ALL_ONES
    sta LOW_CODES
    lda #0
    sta link + Block::track
    falls_into offer_sector
.endproc

; Waits for the C64, and stops the motor after 3 seconds of that. Our code never pulls CLOCK here, but the Kernal does
; when it starts, and then the DOS gets its drive back.
.proc offer_sector
    ldx #0
    ldy #0
    sty BUS
poll:
    jsr watch_disk
    lda BUS
    and #BUS_ATN_IN | BUS_CLOCK_IN | BUS_DATA_IN
    bne called
    dex
    bne poll
    dey
    bne poll
    lda MECHANISM
    and #<~(MOTOR | LIGHT)
    sta MECHANISM
    jmp poll

called:
    cmp #BUS_DATA_IN
    beq obey
    and #BUS_CLOCK_IN
    bne leave
    jmp send_sector
leave:
    jmp (DOS_RESET_VECTOR)
.endproc

; Takes a command, and carries it out.
.proc obey
    lda #BUSY
    sta BUS
:   lda BUS
    lsr
    bcs :-
    jsr receive_byte
    cmp #READ_DIRECTORY
    beq directory
    bcs other
    pha
    jsr receive_byte
    jsr cross
    tax
    pla
read:
    sta wanted + Block::track
    stx wanted + Block::sector
    jmp read_sector

directory:
    lda MECHANISM
    and #WRITABLE
    sta sensor
    lda #DIRECTORY_TRACK
    ldx #CROSSED 1
    bne read

other:
    lsr
    .assert READ_AGAIN & 1 = 0 && RUN_OVERLAY & 1 = 1, error, "The lowest bit tells them apart"
    lda sent + Block::track
    ldx sent + Block::sector
    bcc read
    ldy #0
:   jsr receive_byte
    sta OVERLAY,y
    iny
    bne :-
    jmp OVERLAY
.endproc

; The DOS is given only the code from here on.
.segment "DRIVE_SETUP"

; Takes a byte from the C64: a bit on CLOCK at each pulse of ATN, the lowest first.
; Out: A.   Changes: scratch.
.proc receive_byte
    lda #$80
    sta scratch
    asl
    sta BUS
next:
    bit BUS
    bpl next
    lda BUS
    lsr
    lsr
    lsr
    ror scratch
:   bit BUS
    bmi :-
    bcc next
    lda #BUSY
    sta BUS
    lda scratch
    rts
.endproc

    .assert * <= LOW_CODES, lderror, "The drive code is too large"

; The DOS calls this. Any other device on the bus would pull DATA at each ATN, so the C64 holds ATN for a while, and if
; DATA stays low this lets go of CLOCK and returns to an unharmed DOS. Otherwise it takes the rest of its code.
.proc start_drive
    sei
    lda #BUSY
    sta BUS
    lda #BUSY | BUS_ACKNOWLEDGE
    put_at_atn
    ldx #0
:   dex
    bne :-
    lda BUS
    lsr
    lda #BUSY
    bcc alone
    lda #BUS_ACKNOWLEDGE
    sta BUS
    txa
    put_after_atn
    cli
    rts

alone:
    put_after_atn
    ldy #DRIVE_PAGES
:   jsr receive_byte
page = * + 2
    sta DRIVE_START,x
    inx
    bne :-
    inc page
    dey
    bne :-

    ldy #$0f
next_nibble:
    lda codes,y
next_byte: ; each byte that ends with the code, and, turned left by 3, begins with it
    pha
    tax
    tya
    ora #BUS_ACKNOWLEDGE
    sta LOW_NIBBLES,x
    pha
    txa
    .repeat 3
        cmp #$80
        rol
    .endrepeat
    tax
    pla
    sta HIGH_NIBBLES,x
    pla
    clc
    adc #1 << 5
    bcc next_byte
    dey
    bpl next_nibble

    lda #HEAD_READS
    sta HEAD_CONTROL
    .assert CHANGED = $ff, error, "Y is that"
    sty sensor
    lda #DIRECTORY_TRACK ; a guess, which the first header corrects
    sta head_track
    jmp offer_nothing
.endproc
