; Disk: starts from BASIC, and reads through the Kernal's jump table, so any drive will do. A file's name is its number
; as two hexadecimal digits.

.include "../medium.inc"

SETMSG = $ff90
SECOND = $ff93
UNLSN  = $ffae
LISTEN = $ffb1
READST = $ffb7
SETLFS = $ffba
SETNAM = $ffbd
OPEN   = $ffc0
CLOSE  = $ffc3
CHKIN  = $ffc6
CLRCHN = $ffcc
CHRIN  = $ffcf
CLALL  = $ffe7

KERNAL_LAST_DEVICE = $ba
FIRST_DRIVE        = 8
CHANNEL            = 2   ; also the Kernal's file number
CLOSE_CHANNEL      = $e0
STATUS_END_OF_FILE = $40
BASIC_SYS          = $9e

.segment "HEADER"

        .addr basic_line
basic_line:
        .addr basic_end
        .word 1
        .byte BASIC_SYS, "2061", 0
basic_end:
        .addr 0

.proc boot
        .assert * = 2061, lderror, "The SYS must lead here"
        lda #0
        jsr SETMSG
        jsr CLALL
        sei
        jsr install
        asl loader_is_gentle
        lda KERNAL_LAST_DEVICE
        cmp #FIRST_DRIVE
        bcc :+                  ; not loaded from a drive at all
        sta drive
:       jmp start_engine
.endproc

.code

drive:       .byte FIRST_DRIVE
name:        .res 2
is_open:     .byte 0 ; bit 7; it is closed at its end
pages_read:  .byte 0
pages_ahead: .byte 0 ; still to pass on the way back to where a read failed

; See medium.inc.
.proc medium_open
        pha
        lsr
        lsr
        lsr
        lsr
        jsr hex_digit
        sta name
        pla
        and #$0f
        jsr hex_digit
        sta name + 1
        jsr enter_kernal
        jsr reopen
        lda #>LOAD_BUFFER
        sta load_from + 1
        lda #0
        sta load_from
        sta pages_read
        jsr receive_page
        bcc page_done
        jsr close_file
        sec
        jmp leave_kernal
.endproc

; In:  A 0 to 15.   Out: A its digit.
.proc hex_digit
        cmp #10
        bcc :+
        adc #'A' - '9' - 2      ; the carry is set
:       adc #'0'
        rts
.endproc

; See medium.inc. After a failure it opens the file again, and reads it up to the same page.
.proc medium_fill_buffer
        bit is_open
        bpl medium_bypass_buffer
        jsr enter_kernal
        jsr receive_page
        bcc done

again:  jsr reopen
        lda pages_read
        sta pages_ahead
catch_up:
        jsr receive_page
        bcs again
        lda pages_ahead
        beq done
        dec pages_ahead
        bit is_open
        bmi catch_up
        bpl again               ; a shorter file: the wrong disk

done:
::page_done:
        inc pages_read
        jmp leave_kernal
.endproc

; See medium.inc.
.proc medium_bypass_buffer
        rts
.endproc

; Reads up to 256 bytes to LOAD_BUFFER, and closes the file at its end. The bus is left idle.
; Out: carry set on failure.   Changes: A, X, Y.
.proc receive_page
        ldx #CHANNEL
        jsr CHKIN
        bcs failed
        lda #0
        sta offset
next:   jsr CHRIN
        sta LOAD_BUFFER
offset = * - 2
        jsr READST
        tax
        bne stopped
        inc offset
        bne next
        jsr CLRCHN
        clc
        rts

stopped:
        cmp #STATUS_END_OF_FILE
        bne failed
        lda offset              ; Open ROMs gives a missing file as one byte, and no file is that short
        ora pages_read
        beq failed
        jsr close_file
        clc
        rts

failed: sec
        rts
.endproc

; Opens the named file from its start. A failure shows at the first read.
; Changes: A, X, Y.
.proc reopen
        jsr close_file
        dec is_open
        lda #CHANNEL
        ldx drive
        ldy #CHANNEL
        jsr SETLFS
        lda #2
        ldx #<name
        ldy #>name
        jsr SETNAM
        jmp OPEN
.endproc

; Closes the file, if it is open.
; Changes: A, X, Y.
.proc close_file
        bit is_open
        bpl done
        inc is_open
        jsr CLRCHN
        lda #CHANNEL
        jsr CLOSE
        lda drive               ; Open ROMs' CLOSE does not tell the drive
        jsr LISTEN
        lda #CLOSE_CHANNEL | CHANNEL
        jsr SECOND
        jsr UNLSN
done:   rts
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

; Undoes enter_kernal, and disables interrupts again.
; Changes: A.
.proc leave_kernal
        sei
        lda #BANK_IO
        sta CPU_PORT
        lda #0
::vic_irqs = * - 1
        sta VIC_IRQ_ENABLE
        rts
.endproc
