; A disk's boot program: installs the loader, and gives the drive our code if it is a 1541 and alone on the bus.

.include "disk.inc"
.include "1541.inc"

.import __DRIVE_LOAD__, __DRIVE_SETUP_LOAD__, __DRIVE_SETUP_RUN__, __DRIVE_SETUP_SIZE__
.import __FAST_LOAD__, __FAST_SIZE__, start_drive
.export boot

KERNAL_LAST_DEVICE = $ba
DOS_1541_RESET     = $eaa0 ; in the 1541, 1541C, 1541-II, 1570 and 1571
CHUNK              = 32 ; bytes in a command

.segment "SETUP"

; It goes on to start_engine.
.proc boot
    lda #0
    jsr SETMSG
    jsr CLALL
    sei
    jsr install
    asl loader_is_gentle
    lda KERNAL_LAST_DEVICE
    cmp #FIRST_DRIVE
    bcc :+ ; not loaded from a drive at all
    sta drive
:   jsr is_1541
    bne done
    lda #CHUNK
    sta size
    jsr upload
    jsr greet
    bvs done

    ror loader_is_gentle
    ldx #0
copy:
    lda __FAST_LOAD__,x
    sta next_block,x
    lda __FAST_LOAD__ + __FAST_SIZE__ - $100,x
    sta next_block + __FAST_SIZE__ - $100,x
    .assert __FAST_SIZE__ >= $100, lderror, "Two pages that overlap are copied"
    lda #0
    sta first_tracks,x
    inx
    bne copy
    jsr send_drive_code
done:
    sei
    jmp start_engine
.endproc

; Out: Z if the drive's ROM starts where a 1541's does.   Changes: A, X, Y.
.proc is_1541
    lda #<DOS_RESET_VECTOR
    ldx #>DOS_RESET_VECTOR
    ldy #'R'
    jsr begin_command
    jsr UNLSN
    jsr talk_to_commands
    jsr ACPTR
    eor #<DOS_1541_RESET
    sta difference
    jsr ACPTR
    pha
    jsr UNTLK
    pla
    eor #>DOS_1541_RESET
difference = * + 1
    ora #0
    rts
.endproc

; Has the DOS take segment DRIVE_SETUP, which is slow, and start it.
; Changes: A, X, Y.
.proc upload
    lda #<__DRIVE_SETUP_RUN__
    ldx #>__DRIVE_SETUP_RUN__
    clc
    adc sent
    bcc :+
    inx
:   ldy #'W'
    jsr begin_command
next_byte:
sent = * + 1
    ldx #0
    lda __DRIVE_SETUP_LOAD__,x
    jsr send
    inc sent
    lda sent
    and #CHUNK - 1
    bne next_byte
    jsr UNLSN
    lda sent
    cmp #<__DRIVE_SETUP_SIZE__
    bcc upload

    lda #<start_drive
    ldx #>start_drive
    ldy #'E'
    jsr begin_command
    jmp UNLSN
.endproc

; Meets start_drive. A drive that only pretends to run code never pulls CLOCK.
; Out: V clear and carry set if the drive is ours.   Changes: A, X, Y.
.proc greet
    sei
    lda #PORT_OTHERS
    sta CIA2_PORT_A
    ldy #0 ; 0.7 seconds at most
await:
    bit CIA2_PORT_A
    bvc running
    inx
    bne await
    iny
    bne await
    rts

running:
    ldy #PORT_OTHERS | PORT_ATN
    sty CIA2_PORT_A
hold:
    bit CIA2_PORT_A ; VICE's virtual drives act only when the port is read
    inx
    bne hold
    dey ; for 35 ms; the drive decides in 2
    bne hold
    sta CIA2_PORT_A
    sec
    rts
.endproc

; Changes: A, X, Y.
.proc send_drive_code
source = * + 1
    lda __DRIVE_LOAD__
    jsr send_byte
    inc source
    bne :+
    inc source + 1
:   lda source + 1
    cmp #>(__DRIVE_LOAD__ + DRIVE_PAGES * $100)
    bne send_drive_code
    lda source
    cmp #<__DRIVE_LOAD__
    bne send_drive_code
    rts
.endproc

; Sends one of the DOS's memory commands up to its data, for `size` bytes.
; In:  A and X the address, Y its letter.   Changes: A, X, Y.
.proc begin_command
    sta address
    stx address + 1
    sty letter
    lda #USE_CHANNEL | COMMAND_CHANNEL
    jsr listen_to
    lda #<-COMMAND_SIZE
    sta place
next:
place = * + 1
    ldx #0
    lda command + COMMAND_SIZE - $100,x
    jsr send
    inc place
    bne next
    rts
.endproc

; In:  A a byte for the drive that listens.
.proc send
    send_serial
    rts
.endproc

command: .byte "M-"
letter:  .byte 0
address: .addr 0
size:    .byte 2
COMMAND_SIZE = * - command
