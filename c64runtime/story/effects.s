; Shakes and flashes, and the story's turn in each tick. That takes the place of draw_cast only while there is
; something to do, so it costs nothing otherwise.

.include "engine.inc"
.include "script.inc"
.include "story.inc"

.segment "STORY_VARIABLES"
shake_ticks: .res 1
flash_ticks: .res 1

.segment "STORY"

; The argument of these two is frames.
.proc command_shake
    ldx #0
    beq set_ticks
.endproc

.proc command_flash
    ldx #flash_ticks - shake_ticks
    falls_into set_ticks
.endproc

; In:  X which, and the frames as an argument.
.proc set_ticks
    lda script_arguments + 1
    bmi done
    cmp #1
    lda script_arguments
    bcc :+
    lda #$ff
:   lsr
    adc #1 ; the last tick puts things back
    sta shake_ticks,x
    bne wake_story
done:
    rts
.endproc

; Changes: A.
.proc wake_story
    copy_word draw_hook, #draw_story
    rts
.endproc

; In place of draw_cast, to which it gives draw_hook back once there is nothing to do.
; Changes: A, X, Y.
.proc draw_story
    lda joystick_allowed
    eor #$ff
    ora shake_ticks
    ora flash_ticks
    ora panel_taken
    bne :+
    copy_word draw_hook, #draw_cast
:   lda flash_ticks
    beq shake
    jsr restore_background
    dec flash_ticks
    beq shake
    lda #WHITE
  .repeat 3, i
    sta area + Area::colours + i
  .endrepeat
shake:
    lda shake_ticks
    beq :+
    dec shake_ticks
:   jsr jolt
    jsr update_dialogue
    jsr draw_with_speaker
    falls_into toggle_camera
.endproc

; Moves the camera within its char, which needs no redraw; or back. An area that is shorter than the view has a split
; that allows for no vertical scroll.
.proc toggle_camera
    ldx #0
    lda shake_ticks
    beq done
    and #3
    tay
    lda area + Area::height
    cmp #MIN_AREA_HEIGHT + 1
    bcc :+
    ldx jolts + 1,y
:   lda jolts,y
done:
    sta temp
    eor camera_x
    sta camera_x
    txa
    sta temp + 1
    eor camera_y
    sta camera_y
    rts

jolts: .byte 0, 3, 1, 2, 0
.endproc

; Shakes the camera, and both of the tick's frames with it.
.proc jolt
    jsr toggle_camera
    lda frames_ready
    and #QUEUE_SIZE - 1
    jsr shake_frame
    txa
    ora #1
    jsr shake_frame
    jmp find_corner

.macro toggle array, axis
    lda array,x
    eor temp + axis
    sta array,x
.endmacro

shake_frame:
    tax
    toggle queue_x_low, 0
    toggle queue_control_x, 0
    toggle queue_y_low, 1
    toggle queue_control_y, 1
    rts
.endproc
