; Reads through the Kernal's jump table, so any drive will do. A file's name is its number as two hexadecimal digits.

.include "disk.inc"

CHANNEL            = 2   ; also the Kernal's file number
KERNAL_STATUS      = $90
STATUS_END_OF_FILE = $40

.segment "KERNAL"

    entry_point next_block, read_on

; first_block.
.proc open
    .assert * = first_block, lderror, "The entries have moved"
    lda file
    lsr
    lsr
    lsr
    lsr
    jsr hex_digit
    sta name
    lda file
    and #$0f
    jsr hex_digit
    sta name + 1
    falls_into open_name
.endproc

; first_block for the file called `name`.
.proc open_name
    jsr enter_kernal
    jsr close_file
    dec is_open
    lda #CHANNEL
    ldx drive
    tay
    jsr SETLFS
    lda #2
    ldx #<name
    ldy #>name
    jsr SETNAM
    jsr OPEN ; a failure shows at the first read
    jmp receive_page
.endproc

; next_block.
.proc read_on
    jsr enter_kernal
    falls_into receive_page
.endproc

; Reads up to 256 bytes, closes the file at its end or on failure, and leaves the bus idle and the Kernal.
; Out: as next_block.
.proc receive_page
    ldx #CHANNEL
    stx has_more
    jsr CHKIN
    bcs failed
    lda #0
    sta load_from
    sta place
next:
    jsr CHRIN
place = * + 1
    sta LOAD_BUFFER
    jsr READST
    tax
    bne stopped
    inc place
    bne next
    jsr CLRCHN
    clc
    bcc leave_kernal

stopped:
    cmp #STATUS_END_OF_FILE
    bne failed
    jsr CLRCHN
    jsr read_status ; a missing file or a bad sector can end like any other
    bcs failed
    jsr close_file
    clc
    bcc leave_kernal

failed:
    jsr close_file
    sec
    falls_into leave_kernal
.endproc

; Undoes enter_kernal, and disables interrupts again. It keeps the carry.
; Changes: A.
.proc leave_kernal
    sei
    lda #BANK_IO
    sta CPU_PORT
::vic_irqs = * + 1
    lda #0
    sta VIC_IRQ_ENABLE
    rts
.endproc

; Banks the Kernal in. Its serial routines enable interrupts, so the VIC's are held off at their source.
; Changes: A.
.proc enter_kernal
    lda VIC_IRQ_ENABLE
    sta vic_irqs
    lda #0
    sta VIC_IRQ_ENABLE
    lda #BANK_KERNAL
    sta CPU_PORT
    rts
.endproc

; Closes the file, if it is open.
; Changes: A, X, Y.
.proc close_file
    bit is_open
    bpl done
    inc is_open
    lda #0
    sta has_more
    jsr CLRCHN
    lda #CHANNEL
    jsr CLOSE
    lda #CLOSE_CHANNEL | CHANNEL ; Open ROMs' CLOSE does not tell the drive
    jsr listen_to
    jsr UNLSN
done:
    rts
.endproc

; Makes the drive listen.
; In:  A a secondary address.   Changes: A, X, Y.
.proc listen_to
    pha
    lda drive
    jsr LISTEN
    pla
    jmp SECOND
.endproc

; Out: carry set if the drive reports an error. Those begin at 20.   Changes: A, X, Y.
.proc read_status
    jsr talk_to_commands
    jsr ACPTR
    pha
    jsr UNTLK
    pla
    eor #'0'
    cmp #2
    rts
.endproc

; Makes the drive send its status, or the answer to a command.
; Changes: A, X, Y.
.proc talk_to_commands
    lda #0 ; Open ROMs' ACPTR reads nothing after an end of file
    sta KERNAL_STATUS
    lda drive
    jsr TALK
    lda #USE_CHANNEL | COMMAND_CHANNEL
    jmp TKSA
.endproc

; In:  A 0 to 15.   Out: A its digit.
.proc hex_digit
    cmp #10
    bcc :+
    adc #'A' - '9' - 2 ; the carry is set
:   adc #'0'
    rts
.endproc

drive:   .byte FIRST_DRIVE
name:    .res 2
is_open: .byte 0 ; bit 7
